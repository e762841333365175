/** Shows an image over the page. A modal dialog traps focus, closes on Escape and restores focus. */
export function showZoomedImage(src: string, alt: string, closeLabel: string): void {
  const dialog = document.createElement('dialog');
  const close = Object.assign(document.createElement('button'), { textContent: closeLabel });
  dialog.dataset.zoom = '';
  dialog.setAttribute('aria-label', alt);
  dialog.append(close, Object.assign(new Image(), { src, alt }));
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  addEventListener('popstate', () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
}
