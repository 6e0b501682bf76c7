models <- hits[MobilePhoneModel != "", .(views = .N, mean_height = mean(WindowClientHeight)), by = MobilePhoneModel]
models[order(-views, MobilePhoneModel)]
