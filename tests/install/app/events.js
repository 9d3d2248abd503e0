// Keeps the element's events as they reach the document, and anything that goes wrong.

globalThis.heard = [];
for (const type of ["move", "solved"]) document.addEventListener(type, () => heard.push(type));
addEventListener("error", ({ message }) => heard.push(message));
addEventListener("unhandledrejection", ({ reason }) => heard.push(String(reason)));
console.error = (...words) => heard.push(words.join(" "));
