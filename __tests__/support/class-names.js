// A stub for every stylesheet, when a component is rendered outside the bundler.
module.exports = {};
