hours_cap:
  - |
    A: Overtime is approved for {crunch}. It's voluntary, and paid at the higher rate.
    D: I'll take whatever's going. My [[boiler|car|roof]] has expensive plans.
    B: Some for me too, but not {weekday}.
    A: Thanks. I'll spread it so nobody ends up living here.
    C: The timesheet system will block anyone who goes over their own maximum.
    --
    B: We have our own maximums?
    C: Most people are on the default. {owner}'s is lower.
    B: Is that why {he} left in the middle of the rush last time? I was a bit put out, to be honest.
    A: {he} does want some of the extra, so I need to see how much fits.
  - |
    C: Payroll has bounced our overtime sheet.
    A: What did we do this time?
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
    B: It only works if it really is everybody, mind.
    C: {owner} can do a little extra, but {he} has a ceiling.
    B: Even for a one-off? It must be quite a reason.
    A: I'll do the sums with the real number and see where we land.
no_overtime:
  - |
    A: The sign-up sheet for {crunch} is looking bare. [[Three|Four]] names, and one is mine.
    D: I meant to add myself. Put me down for {weekday}.
    B: I've done the last two weekends, so I'm sitting this one out.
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
    D: Mine will be about the same as now, more once {project} gets going.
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
one_evening:
  - |
    A: I want one late session a week until {crunch} is done, with the same crew each time.
    B: Any evening suits me, as long as it's fixed.
    D: Same here. I can move my [[choir|five-a-side game|pottery class]].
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
    D: I'd like to choose, but let {owner} go first. {he} has the least room.
    B: How so? {he} lives closer than any of us.
    A: {he} has offered one evening, and it has to be that one.
    D: Then I'll wait and take another.
