import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";

/** @param {import("vscode").ExtensionContext} context */
export async function activate(context) {
  const command = workspace.getConfiguration("prithee").get("path", "prithee");
  const fileEvents = workspace.createFileSystemWatcher("**/*.story");
  const options = { documentSelector: [{ language: "story" }], synchronize: { fileEvents } };
  const client = new LanguageClient("prithee", "Prithee", { command, args: ["lsp"] }, options);
  context.subscriptions.push(client, fileEvents);
  await client.start();
}
