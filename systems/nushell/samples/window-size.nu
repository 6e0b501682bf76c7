let sizes = open hits.msgpacks | where WindowClientWidth > 0 | select WindowClientWidth WindowClientHeight
$sizes | math avg | rename mean_width mean_height | insert widest ($sizes.WindowClientWidth | math max)
