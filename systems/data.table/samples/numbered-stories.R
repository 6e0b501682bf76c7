hits[, .(views = sum(URL %plike% "/(news|article)/[0-9]{3}$"))]
