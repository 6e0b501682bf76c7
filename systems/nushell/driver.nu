# Runs query.nu, which is beside the copy of this file. It writes to `reply` the seconds and the value, as MessagePack.

# A table's file has one record after another, so that `open` streams it and `save --append` adds to it.
def "from msgpacks" []: any -> any { from msgpack --objects }

def "to msgpacks" []: any -> binary {
  let rows = $in
  [] | append $rows | each { to msgpack } | bytes collect | collect
}

# MessagePack would make a bare number of a duration.
def "lineup tag" []: any -> any {
  let value = $in
  match ($value | describe --detailed | get type) {
    "duration" => { "$nanoseconds": ($value | into int) }
    "record" => { $value | items {|name, cell| [$name ($cell | lineup tag)] } | into record }
    "list" => { $value | each --keep-empty { lineup tag } }
    _ => $value
  }
}

def "lineup reply" [seconds: float, limit: int, reply: path]: any -> nothing {
  let value = $in
  let rows = match $value {
    [..] => ($value | first $limit)
    _ if ($value | describe) == range => ($value | each {} | first $limit)
    _ => $value
  }
  let tagged = if ($rows | to nuon) =~ '\dns\b' { $rows | lineup tag } else { $rows }
  [$seconds $tagged] | to msgpack | save --raw --force $reply
}

def main [lineup_limit: int, lineup_reply: path] {
  $env.PATH = [] # A misspelt command must not start another program.
  let lineup_start = date now
  let value = do { source query.nu }
  let seconds = ((date now) - $lineup_start) / 1sec
  $value | lineup reply $seconds $lineup_limit $lineup_reply
}
