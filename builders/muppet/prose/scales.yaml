# The values a constraint can take. The scales `date` (the workdays of a year) and `person` need no entry.
# Every fifth minute of these hours, but for the full hour, which a reply could hit by chance.
times:
  morning: [9, 11]
  afternoon: [14, 16]
  evening: [18, 20]
# The first form is how the notes write it. "over N" stands for every way of stating N as a bound.
amounts:
  weight: {first: 8, last: 40, step: 1, forms: ["{n} pounds", "over {n} pounds", "{n} lb", "{n} lbs"]}
  share: {first: 52, last: 88, step: 1, forms: ["{n} percent"]}
  lead: {first: 5, last: 18, step: 1, forms: ["{n} days", "over {n} days", "{n} full days", "{n} calendar days"]}
  notice: {first: 19, last: 48, step: 1, forms: ["{n} days", "over {n} days", "{n} full days", "{n} calendar days"]}
  distance: {first: 22, last: 130, step: 1, forms: ["{n} miles", "over {n} miles", "{n} mi"]}
  hours: {first: 41, last: 52, step: 0.5, forms: ["{n} hours", "over {n} hours", "{n} hrs", "{n} a week", "{n} per week"]}
  room: {first: 103, last: 589, step: 3, forms: ["Room {n}", "room number {n}", "Rm {n}"]}
names:
  board: >-
    Albatross Avocet Basalt Bittern Bobolink Caribou Cormorant Curlew Dogwood Egret Feldspar Gannet Ginkgo Grebe Gypsum
    Hawthorn Hoopoe Hickory Ibis Jackdaw Juniper Kingfisher Lapwing Larch Lupine Magnolia Mallard Manatee Marmot Narwhal
    Nuthatch Obsidian Ocelot Oriole Osprey Pangolin Pelican Persimmon Petrel Plover Puffin Quartz Redwood Sandpiper
    Sassafras Sequoia Starling Sycamore Tamarack Tanager Tapir Toucan Walrus Warbler Wisteria Wombat Yarrow Zinnia
  hotel: >-
    Aldergrove Amberly Applegarth Bayberry Beechmont Bellhaven Birchcliff Bramblewood Briarcrest Brookmere Candlemere
    Cedarholm Clovermead Cranmoor Dovercourt Eastmere Elmcroft Fallowmere Fernhollow Foxmoor Glenarbor Greywater
    Harborlight Hazelmere Heathergate Highmeadow Hollybrook Ivybridge Kingsmere Lakemont Lindenhurst Maplecroft
    Marshgate Meadowlark Millhaven Mossgrove Oakmere Orchardside Pinehollow Quarrygate Ravenscourt Riverbend Rosemoor
    Rowanlea Sagebrook Saltmarsh Silverbirch Southmere Stillwater Summerlea Thistledown Thornbury Wexcombe Willowmere
