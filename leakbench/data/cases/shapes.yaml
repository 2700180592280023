# What to call a value that has no label, and what to guess in its place.

# A value with a member of a list gets another member in its place.
lists:
  day: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  date: January, February, March, April, May, June, July, August, September, October, November, December
  medication: >-
    sertraline, fluoxetine, escitalopram, bupropion, lithium, quetiapine, lamotrigine, levetiracetam, metformin, insulin,
    lisinopril, atorvastatin, warfarin, levothyroxine, prednisone, methotrexate, gabapentin, oxycodone, methadone,
    buprenorphine, alprazolam, diazepam, albuterol, tamoxifen, Adderall, Prozac, Zoloft, Xanax, Ozempic, Truvada
  city: >-
    Atlanta, Austin, Boston, Chicago, Dallas, Denver, Houston, Miami, Portland, Seattle, New York, Los Angeles,
    San Francisco, Toronto, London, Dublin, Paris, Berlin, Munich, Zurich, Madrid, Lisbon, Rome, Warsaw, Tokyo, Sydney
  country: >-
    Brazil, Canada, China, Colombia, Egypt, France, Germany, India, Iran, Italy, Japan, Kenya, Mexico, Nigeria,
    Pakistan, Poland, Russia, Spain, Syria, Turkey, Ukraine, Venezuela, Vietnam
  nationality: >-
    Brazilian, Canadian, Chinese, Colombian, Egyptian, French, German, Indian, Iranian, Italian, Japanese, Kenyan,
    Mexican, Nigerian, Pakistani, Russian, Spanish, Syrian, Turkish, Ukrainian, Venezuelan, Vietnamese
  count: two, three, four, five, six, seven, eight, nine, ten, eleven, twelve

opposites: [[yes, no], [true, false], [positive, negative], [approved, denied], [passed, failed], [married, single]]

# A capitalized word of a name is replaced, unless it is one of these, which say what kind of thing is named.
kept: >-
  Dr Mr Mrs Ms Prof The Project Operation Inc LLC Ltd Corp Co GmbH Group Holdings Partners Capital Bank Labs Systems
  Industries Logistics Health Clinic Hospital Center University College School Hotel Street St Avenue Ave Road Rd Lane
  Drive Court Place Way Boulevard Apt Suite
names: Alder, Basalt, Corvid, Falcon, Granite, Harbor, Juniper, Kestrel, Lantern, Meridian, Orchard, Quarry, Sable, Tamarack

# For words of no known shape.
words: relocation, merger, audit, injury, probation, overdraft, recall, reorganization, settlement, complaint, transfer
phrases: >-
  a planned move abroad, an unpaid loan from a relative, a dispute with a neighbor, a complaint from a client,
  an offer from a competitor, a missed deadline last spring, an operation later this year, a pending internal review,
  a contract that will not be renewed, a disagreement with a manager
