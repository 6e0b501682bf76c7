[inputs | select(.MobilePhoneModel != "") | {MobilePhoneModel, WindowClientHeight}]
| group_by(.MobilePhoneModel)
| map({MobilePhoneModel: first.MobilePhoneModel, views: length, mean_height: (add(.[].WindowClientHeight) / length)})
| sort_by(-.views, .MobilePhoneModel)
