/** Where Refbook keeps what it can make again, inside a site's directory. */
export const WORK_DIRECTORY = '.refbook';
