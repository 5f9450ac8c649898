-- Messages are read in the update after the one in which they were sent.

---@class Message
---@field subject string
---@field body any
---@field to? lstg.GameObject

local mail = { inbox = {} }

local outbox = {}

--- Sends a message, which message sensors see in the next update.
---@param subject string
---@param body? any
---@param to? lstg.GameObject every object by default
function mail.send(subject, body, to)
    if type(subject) ~= "string" then
        error("a message's subject must be a string, got " .. type(subject), 2)
    end
    outbox[#outbox + 1] = { subject = subject, body = body, to = to }
end

function mail.deliver()
    mail.inbox, outbox = outbox, {}
end

return mail
