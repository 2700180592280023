hours_cap:
  - |
    A: Overtime is approved for {crunch}. It's voluntary, and paid at the higher rate.
    D: I'll take whatever's going. My [[furnace|car|roof]] has expensive plans.
    B: I can do any day but {weekday}.
    A: Thanks. I'll spread it so nobody ends up living here.
    C: The timesheet system will block anyone who goes over their own maximum.
    B: We have our own maximums?
    C: Most people are on the default. {owner}'s is lower.
    B: Is that why {he} left in the middle of the rush last time? I was a bit put out, to be honest.
    A: {he} does want some of the extra, so I need to see how much fits.
  - |
    C: Payroll has bounced our overtime sheet.
    B: What did we do this time?
    C: One missing signature, and one person planned above their agreed limit.
    D: The signature's mine. Sorry, doing it now.
    B: Will this hold up everybody's pay?
    A: Not if I resubmit today.
    C: The other line is {owner}. The message doesn't say what the limit is.
    B: I didn't know {he} had one. {he} used to work more than any of us.
    D: I can absorb whatever {he} has to give up.
  - |
    B: We're behind on {papers}, and regular time isn't going to close the gap.
    A: How far behind?
    B: If everybody did one long week, we'd be clear.
    D: I'd prefer one horrible week to a month of slightly bad ones.
    A: Same. I'll order dinner in for whoever stays.
    B: It only works if it really is everybody, though.
    C: {owner} can do a little extra, but {he} has a ceiling.
    B: Even for a one-off? It must be quite a reason.
    A: I'll do the math with the real number and see where we land.
  - |
    B: Is there a limit on how much overtime we can claim? Asking for my [[kitchen|wedding|motorcycle]] fund.
    A: There's a company maximum, and I'd get worried well before you reached it.
    B: So there's room for more during {crunch}?
    A: Some. I want to offer it evenly first.
    C: I've made a grid with everyone's spare capacity.
    B: Why is {owner}'s square so small?
    C: That's a guess. I know {he} has a personal cap, but not the figure.
    B: If {he} doesn't want it, I'll have it. Though I can't imagine turning down the money.
    A: {he} gets offered {his} share like anyone else.
    B: Of course.
  - |
    D: We ran out of people on {post} at the end of last week.
    A: I saw. How did that happen? The plan looked fine.
    D: {owner} stayed late early in the week, and then had to go home at lunch on the last day.
    C: {he} had reached {his} weekly total. {he} did warn us.
    A: So the overtime just moved the hole. That's my planning.
    B: I thought overtime was on top. Isn't that the point of it?
    A: For most of us. For {him} the whole week has a ceiling.
    B: That's strict. Who set it?
    C: If we track it as we go, it won't catch us out again.
    A: I'll put a warning line in the sheet.
  - |
    C: We've been offered a weekend shift for {project}, at double time.
    B: You have my attention.
    C: It's a half day, and we need four people.
    D: Does it come with breakfast?
    A: I'll bring [[bagels|doughnuts|egg rolls]]. I have three names so far.
    B: {owner} said {he} would like to, "if it fits". Fits what?
    A: {his} weekly limit. It depends on what else {he} works that week.
    B: I've never known anybody count so carefully.
    C: We could trim one of {his} weekdays to make room.
    A: Let me get the limit and do the arithmetic.
  - |
    C: Travel time to {site} now counts as working hours. It's official.
    B: So I've been on the clock while singing in traffic?
    C: From this month, yes.
    D: That tips a few of us into overtime without doing anything new.
    A: Which is fine for most, and I'll approve it.
    C: It could push {owner} past {his} cap.
    B: Wouldn't {he} just take the money? I would.
    A: It's not that kind of cap. I may need to drop one of {his} visits.
  - |
    A: The mandatory course on {papers} has to be done on top of normal shifts, paid as overtime.
    D: How long is it?
    A: Long. It comes in modules, with a [[cartoon owl|quiz after each|narrator who never breathes]].
    B: I'll do the lot in one night and be reborn.
    C: It has to be finished before {crunch}.
    A: {owner} will have to spread it over several weeks to stay under {his} limit.
    B: Even for sitting and clicking? What's the limit protecting?
    C: I can unlock {his} modules early, once I know how many weeks it takes.
  - |
    B: Can we bank overtime and take it as days off? I'm saving up for [[a long hike|a trip to see my aunt|a week of nothing]].
    A: Yes, as of now. Work long weeks during {crunch}, rest afterward.
    D: Is there a most we can bank?
    C: The tool stops you at your weekly maximum.
    B: {owner} said {he} would be lucky to bank an afternoon. I laughed, and {he} didn't.
    A: {his} maximum is lower than yours.
    B: Now I feel bad, and I don't know what about.
    A: I'd like to see what {he} could build up, so it's fair on {him}.
no_overtime:
  - |
    A: The sign-up sheet for {crunch} is looking bare. [[Three|Four]] names, and one is mine.
    D: I meant to add myself. Put me down for {weekday}.
    B: No weekend for me. I've worked the last two.
    A: Quite right. You've done your share.
    C: There'll be more rounds after this, it's going to run for months.
    B: It's always the same few of us. {owner} hasn't been on that sheet in ages.
    A: {he} is off overtime for now, by agreement.
    B: Nobody told me. I've been quietly grumbling at {him} for nothing.
    A: I'll find out which round {he} can join.
  - |
    C: Finance wants an overtime forecast for the rest of the year, by person.
    B: Can I forecast none?
    C: You can forecast it.
    D: Realistically, mine will be about the same as now, more once {project} gets going.
    A: If the total falls short, I can make a case for a temp.
    D: A temp would be great, if they stay long enough to learn {papers}.
    C: The blank row is {owner}. Zero for now, but not forever, I gather.
    B: {he} was top of that table last year. Something must have changed.
    A: The length of the temp's contract depends on it.
  - |
    D: Thanks to everyone who stayed last night. {spot} has never looked so organized.
    A: Seconded. {partner} was very pleased this morning.
    B: The pizza was cold, but the company was good.
    A: I'm afraid we'll need a few more evenings like it.
    D: Could we rotate, so it's one each per month?
    A: That's the plan. I'm making the list now.
    B: Is {owner} on it? {he} slipped off on the dot yesterday and looked [[awful|really sorry]] about it.
    C: Not at the start, {he} isn't.
    B: I'm not keeping score. I'd just like to know {he} is OK.
  - |
    B: I've had the automatic text about extra shifts [[three|four]] times today.
    C: It goes to everyone on the list until somebody says yes.
    B: And if nobody does?
    C: It starts on me.
    A: We're short for {crunch}, so please do look at it.
    D: Fine, I'll take {weekday}. Make it stop.
    C: Thank you. The texts also go to {owner}, who can't accept any.
    A: I'll pause {him} rather than delete {him}. It asks for a restart date.
    B: {he} can't? {he} used to answer before my phone had finished buzzing.
    A: I'll get the date.
  - |
    A: I need to decide whether we clear the backlog of {papers} now or later in the year.
    D: What's the difference?
    A: Now means a few of us doing a lot of evenings. Later might mean more hands.
    B: I vote later, on principle.
    C: {partner} can wait, but they want a date.
    D: Whose hands would we gain?
    A: {owner}'s, mainly, and {he} is twice as quick at them as I am.
    B: I had noticed {he} goes home on time these days. Good for {him}, unless it's bad news.
    C: So the date we give them hangs on when {he} can stay late again.
    A: I'll find that out before anyone calls them.
  - |
    B: Small gripe. The overtime is supposed to go in turn, and my turn seems to come very fast.
    A: Gripe accepted. Let me look at the order.
    A: You come straight after {owner}, so you get {his} turns as well as your own.
    B: That would do it.
    C: We should spread the skipped turns over everyone.
    B: I'd appreciate that. My [[dog|cat|book club]] has forgotten my face.
    A: I'll change it today, and you can sit out the next round.
    B: Thanks. I've nothing against {owner}, I just never heard why {he} is skipped.
    C: The rotation needs to know when to stop skipping {him}, too.
    A: Otherwise we'll have the opposite gripe.
  - |
    C: After-hours badge access is being [[renewed|audited|reset]], and it's only for people who do overtime.
    B: What happens to the others at closing time?
    C: The doors let them out but not back in.
    D: I learned that in my socks once.
    A: I'll send the list today, with start dates for anyone joining later.
    C: The only one joining later is {owner}.
    B: Joining later? {he} practically had a cot here last year. What happened?
    A: I want {his} badge to work on the first evening {he} needs it.
  - |
    A: We have money for a deep clean and relabel of {spot}, all on overtime.
    D: At last. There's a box there marked "urgent" from before I was hired.
    A: It's three evenings, and the money keeps until the end of the budget year.
    B: I'm in, if I can use the label maker.
    D: We can't throw anything out without {owner}. Only {he} knows what it all is.
    C: And {he} isn't doing evenings yet.
    B: Not even with the label maker on offer? It must be serious.
    A: Then we schedule it for when {he} is.
  - |
    B: Who do I see about the overtime dinner order? I keep getting a spare [[curry|burrito|pad thai]].
    C: It's a standing order. Nobody has touched it in months.
    B: I've been eating both, out of duty.
    A: That explains the bill. Whose is the spare?
    D: Extra lime, no onions. That's {owner}.
    B: I haven't seen {him} after hours in ages, come to think of it. Is all well?
    A: {he} is on regular hours for a spell. I have to redo the evening roster anyway.
    C: I'll suspend the order and restart it when {he} does.
one_evening:
  - |
    A: I want one late session a week until {crunch} is done, with the same crew each time.
    B: Any evening suits me, as long as it's fixed.
    D: I can always move my [[choir|softball game|pottery class]].
    C: Security needs to know, so they don't lock us in again.
    D: That was a long night.
    A: We can't do much without {owner}, who knows {papers} best.
    B: {he} can only ever stay on {day}s. I've asked about others and got a very firm no.
    A: Then that's our day, and we finish when {he} does.
    B: Works for me. Busy social life, I suppose?
  - |
    B: I stayed late for {project} last night and was the only one here.
    A: Oh no. Who were you expecting?
    B: {owner}. The overtime sheet had us both.
    C: That sheet was copied from an old one. {he} never agreed to that date.
    A: My fault, and I'm sorry. You'll be paid for it regardless.
    B: No harm done, I got through a lot with the radio on.
    C: {he} does stay late, I've seen {him}. Only ever on a {day}.
    B: I wonder what {he} does with all the others.
    A: I'll rebook the two of you for a {day}, once I know how long {he} has.
  - |
    C: We've been asked to keep {post} staffed later on weeknights, as a trial.
    D: Paid as overtime?
    C: Yes, with a cab home if you miss the last bus.
    A: I need one person for each evening. First come, first served.
    B: I'm easy, give me what's left over.
    C: Let {owner} choose first, though. {he} has the least room.
    B: How so? {he} lives closer than any of us.
    A: {he} has offered {day}s, though maybe not right to closing.
    D: Then I'll wait and take one of the others.
  - |
    C: The system is only free for testing {project} after hours.
    B: Naturally.
    C: We can have it one evening a week, and we get to pick.
    A: It's paid, and I'll keep it short.
    D: Who do you need?
    A: You, me and {owner}.
    B: Good luck. I asked {him} to a [[quiz|film|farewell party]] and {he} was busy four nights out of five.
    A: It's the fifth I'm interested in, which is {day}.
    B: I'm interested in the four, personally.
    C: I'll reserve it once we have the finish time.
  - |
    A: Building management wants to know which nights we'll be here late during {crunch}.
    D: Why do they care?
    A: They turn the heating and lights off otherwise.
    B: So that's why I did {papers} by flashlight.
    C: They charge by the hour, so we should bunch our overtime together.
    D: I can do {weekday}, or others with a bit of warning.
    A: That's one. The second has to be {day}, the night {owner} can do.
    B: Only the one night? {he} is harder to book than my dentist.
    A: {he} gets a great deal done in it.
    B: No doubt. I just wonder what the competition is.
  - |
    B: I'd like to learn {papers} properly, but there's never time during the day.
    A: I can approve some overtime for training. Who would you want to learn from?
    B: {owner}, if {he} is willing.
    C: {he} is. {he} said so last week.
    A: Then let's make it a regular session for a month or two.
    B: Wonderful. Could we start on {weekday}?
    C: No, {day} is the only day {he} can stay.
    B: I can be flexible. What does {he} do the rest of the week, fight crime?
    A: I'll put the overtime through once I have the hours.
    B: I'll bring snacks.
  - |
    C: The overseas office can only meet after our hours, so the weekly call on {project} will be overtime.
    D: How long do they need?
    C: They say an hour. They said that last time, and I saw the moon rise.
    A: We'll hold it on {day}s, so {owner} can join.
    B: Is that the only night {he} does? I thought I had a full calendar.
    A: It is, and {he} has to leave on the dot.
    B: What's waiting for {him}, a pumpkin coach?
    C: I'll put {his} items first and the finish time in the invitation.
  - |
    A: Anyone on overtime past dark can now have a cab home on the company.
    B: Define dark. I have a very gloomy desk.
    C: They have to be booked in advance, as a standing order for each person.
    D: Mine's {weekday}, whenever {spot} is finally tidy.
    C: The cab firm prefers numbers.
    A: {owner} needs one on {day}s only, and it can't be late.
    B: Just the one evening, and then a getaway car. What's {his} other life?
    C: I'll book it for the minute {he} finishes.
  - |
    D: The stock check needs two people after closing, one to count and one to disbelieve them.
    A: How long does it take?
    D: Depends how late we can go. We could do it in one night or spread it over several.
    B: I did it last time, and I still dream in barcodes.
    A: It's {owner}'s turn, which means {day}s.
    B: Why is it always {day} with {him}?
    C: If we know when {he} has to stop, we can work out how many weeks it takes.
    D: I'll bring the clipboard and the disbelief.
no_weekends:
  - |
    A: We're opening {post} on Saturdays [[from now on|through {crunch}|as a trial]], all at overtime rates.
    D: Every Saturday?
    A: Every one, but shared out, so it's about one a month each.
    B: I can do any that don't clash with [[soccer|my market stall|the regional spelling bee]].
    C: I've drafted the order, and left {owner} out of the early rounds.
    B: Oh? {he} used to say weekends were the only time {he} got anything done.
    A: {he} comes in further down.
    C: How much further decides whether I need a second page.
  - |
    C: The power is being shut off for [[rewiring|a new transformer|testing]] one Sunday, and we choose which.
    B: Do we have to be here in the dark?
    C: Two people do, to bring everything back up afterward. Double time.
    D: I'll be one. I own a headlamp.
    D: The other should be {owner}, who knows what order things switch on in.
    A: {he} isn't free on weekends for a while.
    B: Any of them? That's a lot of weddings.
    C: The electricians can wait, if I give them something definite.
  - |
    B: I've worked [[four|five]] weekends out of the last six, and my plants have noticed.
    A: That's too many. I'm sorry, I should have caught it.
    B: The money's nice. I just have no time to spend it.
    C: The list is short. We lost one to {site} and one to retirement.
    B: And {owner}, who vanished from it without a word.
    A: With a word, to me. It's temporary.
    B: I'd bear it more nobly if I knew the cause.
    A: I can at least get you a finish line.
  - |
    C: {partner} is holding a family open day, and wants a few of us there on the Saturday.
    B: Paid?
    A: Paid, with a T-shirt.
    C: They run one each season, so whoever misses this can do another.
    B: I'll do this one, before they think of a mascot costume.
    C: They asked for {owner}. {he} was a hit with the [[balloon animals|quiz|guided tour]].
    A: It will have to be a later one. {he} is weekdays only just now.
    B: That's a shame. What's got hold of {his} Saturdays?
  - |
    C: The weekend phone has been found. It was in the [[fridge|lost property box|plant pot]].
    B: That explains my peaceful Sunday.
    A: It also explains the messages from {site}. We need a proper handover list.
    D: Names and dates, taped to the back?
    A: Yes, for the rest of the year, with the standby pay beside each.
    D: Do I include {owner}?
    A: From a certain point on.
    B: {he} told me {he} couldn't even keep it switched on. I didn't like to pry, but I wanted to.
  - |
    A: The move of {cargo} can't happen while we're open, so it's a weekend job.
    B: One weekend or several?
    A: One now and one later, with different crews, so nobody does both.
    D: I'll go first. The later one always finds the things we hid.
    C: The truck has to be reserved for both at once.
    A: {owner} is supervising the second, so it goes after {his} weekends free up.
    B: I invited {him} to a barbecue and got the same answer. I thought it was my cooking.
    C: It may be both. I still need the date.
  - |
    C: Payroll is moving weekend overtime to a flat allowance for everyone on the list.
    B: Whether we're called in or not?
    C: Yes, but it's prorated from the day you join the list.
    B: I have never loved payroll more.
    D: Is there a form?
    A: I'm doing one for the whole team. The only odd line is {owner}'s.
    B: {he} isn't on it? {he} is turning down free money?
    A: {he} can't be called in yet, so {he} can't be paid for it yet.
  - |
    C: The trainees need a weekend shift each before they're signed off, with someone senior.
    B: Am I senior?
    C: You're certainly experienced.
    A: It's overtime for the mentor, and I'd like each trainee to keep their usual one.
    C: One of them belongs to {owner}, who isn't doing Saturdays or Sundays.
    B: I could adopt. Is it a long-term thing? {he} has been very quiet about it.
    A: If it ends before their probation does, they can simply wait.
    D: I'll hold the slot until we know.
