// Written by Petyard. `petyard hooks remove opencode` takes it away.
// It passes on ids and the project's folder, in the shape of Claude Code's hooks, and never a prompt.
import { spawn } from "node:child_process"

const [program, ...words] = COMMAND

export const Petyard = async ({ directory }) => {
  const parents = new Map()
  const busy = new Set()
  let sent = Promise.resolve()

  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id)

  // One after another, so that they arrive in order.
  const tell = (name, id, call) => {
    const event = { hook_event_name: name, session_id: rootOf(id), cwd: directory, tool_use_id: call }
    if (parents.has(id)) event.agent_id = id
    sent = sent.then(() => new Promise((done) => {
      const hook = spawn(program, words, { stdio: ["pipe", "ignore", "ignore"] })
      hook.on("error", done).on("close", done)
      hook.stdin.on("error", done).end(JSON.stringify(event))
    })).catch(() => {})
  }

  return {
    event: async ({ event: { type, properties: about } }) => {
      const id = about?.sessionID
      if (type === "session.created" && about.info?.parentID) {
        parents.set(about.info.id, about.info.parentID)
      } else if (type === "session.status" && about.status.type !== "idle") {
        tell(busy.has(id) ? "PostToolUse" : "UserPromptSubmit", id, "step")
        busy.add(id)
      } else if (type === "permission.asked" || type === "question.asked") {
        tell("PermissionRequest", id, about.id)
      } else if (/^(permission|question)\.(replied|rejected)$/.test(type)) {
        tell("PostToolUse", id, about.requestID)
      } else if (type === "session.error" && busy.delete(id)) {
        tell(about.error?.name === "MessageAbortedError" ? "Interrupt" : "StopFailure", id)
      } else if (type === "session.idle" && busy.delete(id)) {
        tell("Stop", id)
      }
    },
    // `opencode run` ends as soon as its turn does.
    dispose: () => sent,
  }
}
