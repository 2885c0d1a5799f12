// Unpacks the page's modules, and runs them. This is a plain script, because an import map must come before any module.

(async () => {
  const packed = Uint8Array.from(atob(document.currentScript?.dataset["modules"] ?? ""), (letter) => letter.charCodeAt(0));
  const imports = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  document.body.append(Object.assign(document.createElement("script"), { type: "importmap", text: imports }));
  document.body.append(Object.assign(document.createElement("script"), { type: "module", text: 'import "page/main.js";' }));
})();
