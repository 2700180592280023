hours_cap:
  - |
    A: Overtime is approved for {crunch}. It's voluntary, and paid at the higher rate.
    D: I'll take whatever's going. My [[boiler|car|roof]] has expensive plans.
    B: I can do any day but {weekday}.
    A: Thanks. I'll spread it so nobody ends up living here.
    C: The timesheet system will block anyone who goes over their own maximum.
    --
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
    --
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
    --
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
    --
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
    --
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
    --
    B: {owner} said {he} would like to, "if it fits". Fits what?
    A: {his} weekly limit. It depends on what else {he} works that week.
    B: I've never known anybody count so carefully.
    C: We could trim one of {his} weekdays to make room.
    A: Let me get the limit and do the arithmetic.
no_overtime:
  - |
    A: The sign-up sheet for {crunch} is looking bare. [[Three|Four]] names, and one is mine.
    D: I meant to add myself. Put me down for {weekday}.
    B: No weekend for me. I've worked the last two.
    A: Quite right. You've done your share.
    C: There'll be more rounds after this, it's going to run for months.
    --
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
    --
    D: A temp would be great, if they stay long enough to learn {papers}.
    C: The blank row is {owner}. Zero for now, but not forever, I gather.
    B: {he} was top of that table last year. Something must have changed.
    A: The length of the temp's contract depends on it.
  - |
    D: Thanks to everyone who stayed last night. {post} has never looked so organized.
    A: Seconded. {partner} was very pleased this morning.
    B: The pizza was cold, but the company was good.
    A: I'm afraid we'll need a few more evenings like it.
    D: Could we rotate, so it's one each per month?
    --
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
    --
    C: Thank you. I should take {owner} off the texts, since {he} can't accept any.
    A: Pause {him} rather than delete {him}. It asks for a restart month.
    B: {he} can't? {he} used to answer before my phone had finished buzzing.
    A: I'll get the month.
  - |
    A: I need to decide whether we clear the backlog of {papers} now or later in the year.
    D: What's the difference?
    A: Now means a few of us doing a lot of evenings. Later might mean more hands.
    B: I vote later, on principle.
    C: {partner} can wait, but they want a date.
    D: Whose hands would we gain?
    --
    A: {owner}'s, mainly, and {he} is twice as quick at them as I am.
    B: I had noticed {he} goes home on time these days. Good for {him}, unless it's bad news.
    C: So the date we give them hangs on when {he} can stay late again.
    A: It does.
  - |
    B: Small gripe. The overtime is supposed to go in turn, and my turn seems to come very fast.
    A: Gripe accepted. Let me look at the order.
    A: You come straight after {owner}, so you get {his} turns as well as your own.
    B: That would do it.
    C: We should spread the skipped turns over everyone.
    B: I'd appreciate that. My [[dog|cat|book club]] has forgotten my face.
    --
    A: I'll change it today, and you can sit out the next round.
    B: Thanks. I've nothing against {owner}, I just never heard why {he} is skipped.
    C: The rotation needs to know when to stop skipping {him}, too.
    A: Yes, or we'll have the opposite gripe.
one_evening:
  - |
    A: I want one late session a week until {crunch} is done, with the same crew each time.
    B: Any evening suits me, as long as it's fixed.
    D: I can always move my [[choir|softball game|pottery class]].
    C: Security needs to know, so they don't lock us in again.
    D: That was a long night.
    --
    A: We can't do much without {owner}, who knows {papers} best.
    B: {he} can only ever stay on one particular day. I've asked about others and got a very firm no.
    A: Then that's our day.
    B: Works for me. Busy social life, I suppose?
  - |
    B: I stayed late for {project} last night and was the only one here.
    A: Oh no. Who were you expecting?
    B: {owner}. The overtime sheet had us both.
    C: That sheet was copied from an old one. {he} never agreed to that date.
    A: My fault, and I'm sorry. You'll be paid for it regardless.
    --
    B: No harm done, I got through a lot with the radio on.
    D: {he} does stay late, I've seen {him}. Always the same night of the week.
    B: I wonder what {he} does with all the others.
    A: I'll rebook the two of you on the right one.
  - |
    C: We've been asked to keep {post} staffed later on weeknights, as a trial.
    D: Paid as overtime?
    C: Yes, with a cab home if you miss the last bus.
    A: I need one person for each evening. First come, first served.
    B: I'm easy, give me what's left over.
    --
    C: Let {owner} choose first, though. {he} has the least room.
    B: How so? {he} lives closer than any of us.
    A: {he} has offered one evening, and it has to be that one.
    D: Then I'll wait and take one of the others.
  - |
    C: The system is only free for testing {project} after hours.
    B: Naturally.
    C: We can have it one evening a week, and we get to pick.
    A: It's paid, and I'll keep it short.
    D: Who do you need?
    A: You, me and {owner}.
    --
    B: Good luck. I asked {him} to a [[quiz|film|farewell party]] and {he} was busy four nights out of five.
    A: It's the fifth I'm interested in.
    B: I'm interested in the four, personally.
    C: Tell me which and I'll reserve it.
  - |
    A: Building management wants to know which nights we'll be here late during {crunch}.
    D: Why do they care?
    A: They turn the heating and lights off otherwise.
    B: So that's why I did {papers} by flashlight.
    C: They charge by the night, so we should bunch our overtime together.
    D: I can do {weekday}, or others with a bit of warning.
    --
    A: That's one. I'd like the second to be the night {owner} can do.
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
    --
    C: I don't think that's {his} day. There's only one when {he} can stay.
    B: I can be flexible. What does {he} do the rest of the week, fight crime?
    A: I'll put the overtime through once I have the day.
    B: I'll bring snacks.
