local folder, memory = arg[1], tonumber(arg[2])

-- Debian's build may lack the daemon that reports usage, and then its option too.
local feedback
if box.internal.feedback_daemon then
    feedback = false
end
box.cfg {
    work_dir = folder,
    memtx_memory = memory,
    memtx_max_tuple_size = 64 * 1024 * 1024,
    checkpoint_interval = 0,
    checkpoint_count = 1,
    feedback_enabled = feedback,
    log_level = 3,
}
box.schema.user.grant('guest', 'super', nil, nil, { if_not_exists = true })

function lineup_insert(statement, rows)
    local prepared = assert(box.prepare(statement))
    box.atomic(function()
        for _, row in ipairs(rows) do
            local _, failure = prepared:execute(row)
            if failure then
                error(failure)
            end
        end
    end)
    prepared:unprepare()
end

-- Rows of table, column and type.
function lineup_columns()
    local columns = setmetatable({}, { __serialize = 'seq' })
    for _, space in box.space._space:pairs(box.schema.SYSTEM_ID_MAX, { iterator = 'GT' }) do
        for _, field in ipairs(space.format) do
            table.insert(columns, { space.name, field.name, field.type })
        end
    end
    return columns
end

-- Last, so that a client that connects finds all of the above.
box.cfg { listen = '127.0.0.1:3301' }
