// Drives `petyard mcp` with the official client. AgentCommandsTest is the app, where Pip has the agent "mcp".
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const client = new Client({ name: "petyard-tests", version: "1" });
const faults = [];
client.onerror = (fault) => faults.push(fault);
await client.connect(new StdioClientTransport({ command: process.argv[2], args: ["mcp"], env: process.env }));
const call = (name, args = {}) => client.callTool({ name, arguments: args });

assert.equal(client.getServerVersion().name, "petyard");
await client.ping();
const { tools } = await client.listTools();
assert.deepEqual(tools.map((tool) => tool.name), ["list_pets", "set_pet_state", "say", "react"]);

assert.equal((await call("set_pet_state", { state: "waiting", text: "Ship it?" })).isError, false);
const { pets } = JSON.parse((await call("list_pets")).content[0].text);
assert.deepEqual(pets.map((pet) => [pet.name, pet.status]), [["Clover", "idle"], ["Pip", "waiting"]]);
assert.ok(!("persona" in pets[0]));
assert.equal((await call("say", { text: "--Hello ☀" })).structuredContent.shown, false);
assert.equal((await call("react", { reaction: "jump", friend: "Clover" })).structuredContent.shown, true);

for (const [name, args] of [
    ["set_pet_state", { state: "busy" }],
    ["say", {}],
    ["say", { text: 7 }],
    ["say", { text: "Hi", volume: "loud" }],
    ["react", { reaction: "wave", friend: "nobody" }],
]) {
    assert.equal((await call(name, args)).isError, true, JSON.stringify(args));
}
await assert.rejects(call("dance"), { code: -32602 });

await client.close();
assert.deepEqual(faults, []);
