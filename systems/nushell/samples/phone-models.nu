open hits.msgpacks
| where MobilePhoneModel != ""
| select MobilePhoneModel WindowClientHeight
| group-by MobilePhoneModel
| items {|model, hits| {MobilePhoneModel: $model, views: ($hits | length), mean_height: ($hits.WindowClientHeight | math avg)} }
| sort-by { 0 - $in.views } MobilePhoneModel
