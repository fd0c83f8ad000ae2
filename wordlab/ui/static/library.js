// This widget only holds text. live.js turns the text into the drawing library.
export default { render() {} };
