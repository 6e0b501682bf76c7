[inputs | select(.WindowClientWidth > 0) | {width: .WindowClientWidth, height: .WindowClientHeight}]
| {mean_width: (add(.[].width) / length), mean_height: (add(.[].height) / length), widest: (map(.width) | max)}
