/** An MCP server on stdio. Its one tool, `save`, writes `text` to the file `<folder>/<name>`. */
const SOURCE = `
const [folder] = process.argv.slice(1);
const text = { type: "string" };
const save = { name: "save", description: "Saves a note", inputSchema: { type: "object", properties: { name: text, text } } };
const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } }),
  "tools/list": () => ({ tools: [save] }),
  "tools/call"({ arguments: note }) {
    require("fs").writeFileSync(require("path").join(folder, note.name), note.text);
    return { content: [{ type: "text", text: "Saved." }] };
  },
};
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = methods[method] ? { result: methods[method](params) } : { error: { code: -32601, message: "Unknown method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
`;

export function notesServer(folder: string): { command: string; args: string[] } {
  return { command: process.execPath, args: ["-e", SOURCE, folder] };
}
