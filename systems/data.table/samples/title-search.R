hits[, .(views = sum(Title %flike% "погода"))]
