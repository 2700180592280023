# Whole threads, by the constraint they lead up to. None gives its value, and all have 8 to 12 messages.
# A plans the work and asks the closing question, and may or may not know the secret. B never knows it.
# A, C and D have been told of the arrangement. In a group of three A also speaks for C, E and G, and B for D, F and H,
# so no line may answer its own side, and what B doubts or asks about must come from A or C.
day_off:
  - |
    A: I've [[posted|shared|put up]] the draft schedule for {post}. [[Shout|Speak up|Tell me]] now if something's wrong, not after it's printed.
    B: You've got me closing and then opening the next morning. [[Twice|Two weeks running]].
    A: [[So I have|Ouch, yes]]. I'll flip the second one and look at the first.
    D: Could I keep {weekday} as it is? I've finally got a [[carpool|ride|routine]] that works.
    A: {weekday} isn't moving, [[don't worry|I promise]].
    C: The coverage chart still shows every {day} in red.
    B: That's the day {owner} is out. I mostly notice that it's [[busier|louder|chaos]].
    A: It won't be forever. I need the end date to stop the template [[breaking|going wrong]].
    B: I don't mind covering, but I've never heard what it's for.
  - |
    B: We were [[one short|down a person|stretched thin]] on {post} again last week and I [[ate lunch standing up|never got a break]].
    A: I saw, and I'm sorry. That was a planning mistake, not yours.
    B: Is it going to keep happening?
    A: Not if I rebuild the pattern properly. I'm doing it [[today|this afternoon|right now]].
    D: If it helps, I'd trade a {weekday} for almost anything.
    C: Careful, that offer is now on record.
    A: {owner} has {day}s off for now. The end date was on a sticky note that has [[vanished|gone missing]].
    D: {he} turned down a swap with me recently, very politely.
    B: Every single week, no exceptions. I [[assumed|figured]] it was a class or something.
    A: Let me get it from the source.
  - |
    C: We're moving to a rolling pattern once {crunch} is behind us, so days off will rotate.
    D: Does that mean everyone gets a long weekend [[eventually|now and then]]?
    C: About one in [[four|five]], if the math holds.
    B: And people with a fixed day, do they rotate too?
    A: Existing arrangements stay. I plan around them.
    B: Then I'd like a fixed day as well, please. How does one qualify?
    A: You ask, and it gets looked at. There's only one on the team, and it's temporary.
    B: {owner} and {his} {day}s, right? I'm not complaining, just [[curious what counts|wondering where the bar is]].
    A: Either way I have to know when it ends before the rest can rotate.
  - |
    B: The swap app says I've been [[rejected|declined|turned down]], which feels personal.
    A: Which swap was that?
    B: I tried to give away a {day} on {post} so I could go to my [[niece's recital|friend's graduation|cousin's housewarming]].
    A: Who did you offer it to?
    B: {owner}. It bounced [[instantly|in about a second]], before {he} could even have seen it.
    C: The app does that when a day is blocked in someone's profile.
    A: I'll take that shift myself, so go and enjoy it.
    B: [[Thank you|You're a gem]]. Is it blocked every week? {he} never used to have a day like that.
    A: For now, and the app won't show me until when, [[helpfully|of course]].
    D: It would save some bouncing if it were on the wall chart.
    A: It's going on there today.
  - |
    C: The trainer for {project} only does {day}s, and wants the whole team in the room.
    D: Who minds {post} while we're all learning things?
    C: Two people are coming over from {site}.
    B: Will there be lunch? It affects my ability to learn.
    C: There will be [[wraps|sandwiches|something beige]].
    A: I'll rearrange that week's shifts once we've picked the week.
    D: That's the day {owner} is out. Last time {he} had to catch up from the slides.
    A: I remember, and I don't intend to repeat it.
    B: Couldn't {he} come in just the once? Whatever it is can't be every single week.
    A: I'd rather wait until {his} {day}s are free again.
  - |
    A: I've been comparing how busy {post} gets with how many of us are on. They don't line up at all.
    B: I could have told you that without a spreadsheet.
    A: But now it has colors.
    D: Where's the worst mismatch?
    A: We're overstaffed on {weekday} and bare on a couple of other days.
    B: I can shift one of mine, if I get some warning.
    A: Thanks. I'm hoping to move two or three people by a day each.
    C: {owner} is one of the candidates, but {his} {day}s can't be touched yet.
    B: Can't, or would prefer not? I only ask because I'm giving up [[my market morning|a slow morning|my swim]].
    C: It's down as firm.
    D: Well, find out for how long, and I'll fit around it.
  - |
    C: {partner} would like to move our [[weekly|regular|standing]] call to {day}s, [[permanently|for good|from now on]].
    D: Any particular reason, or do they just enjoy [[chaos|watching us scramble]]?
    C: Their new [[director|coordinator|boss]] golfs on the old day.
    A: I can [[shuffle|rearrange|juggle]] most of the shifts to suit.
    C: {owner} [[runs|chairs|leads]] that call, and it's the one day {he} isn't here.
    B: Could {he} dial in from wherever {he} goes? Where does {he} go, come to think of it?
    A: A day off is a day off. It does have an end, though.
    C: Then I'll [[propose|suggest|offer]] switching after that.
  - |
    B: I've been offered a place in a [[ceramics|welding|Portuguese]] class, and it meets on {day}s.
    A: Congratulations. I sense a request coming.
    B: Could I have that day off for [[a term|one semester|the length of it]]? There's a later intake too.
    A: We can spare one person on a {day}, but not two.
    C: And {owner} has that spot [[at present|for now|already]].
    B: Is {his} a class as well? We could compare homework.
    A: If {he} is done before your later intake, it's yours.
    B: They need my deposit [[soon|this week|by {weekday}]], so I'd love to know.
  - |
    A: The agency wants to know whether we're [[renewing|extending|keeping]] our {day} temp.
    D: The one who [[alphabetized the tea|hums|fixed the shredder]]? Please keep them.
    A: Only for as long as there's a hole on {post} to fill.
    C: They bill in whole weeks, and canceling early [[costs extra|carries a fee|means a penalty]].
    B: I thought the temp was a treat. Whose hole is it?
    C: {owner}'s. {he} dropped to four days [[a while back|some time ago]].
    B: And I believed {he} was at {site} all this time. Shows what I know.
    A: I'd like the contract to stop the day {he} no longer needs it.
late_start:
  - |
    A: {partner} [[wants|has asked]] to reach us earlier in the day, so I need more people on the opening shift.
    D: How much earlier are we talking?
    A: Doors open, lights on, somebody awake at {post}.
    D: I can promise two of those three.
    B: I'll do {weekday} if I can leave early in return.
    A: [[Deal|Done|Sold]]. That leaves a couple of mornings open.
    B: What about {owner}? {he} used to be here before [[anyone|the cleaners|the coffee machine warmed up]].
    C: {he} has been on a later start for a while.
    B: Huh. I [[thought|assumed]] I just kept missing {him}.
    A: I'd better check before I pencil {him} in.
  - |
    C: Attendance at the morning huddle is getting [[thin|patchy|embarrassing]]. Today it was me and a [[plant|mop|delivery driver]].
    B: In my defense, the [[bridge was up|bus never came|road was dug up]].
    C: No blame. I'm wondering whether it's simply at the wrong time.
    D: Later would suit me. The first hour on {post} is the busiest anyway.
    A: Then let's move it, and line the shift starts up with it.
    D: Pick a time when {owner} is in. Half the questions are about {papers} and {he} has the answers.
    A: Agreed, there's no point otherwise.
    B: {he} comes in well after the rest of us now, doesn't {he}? Never said why.
    A: I need the exact time for the schedule, so I'll ask.
  - |
    B: Can we talk about opens? I've done [[seven|eight|nine]] of the last ten.
    A: That many? Let me look.
    A: You're right. The tool keeps picking you because you never decline.
    B: A lesson for us all.
    C: I can take some from next week, once my [[bike is fixed|move is done|kitchen is finished]].
    C: The pool of openers is smaller than it looks. The tool skips {owner} entirely.
    B: Is that a glitch or on purpose?
    A: On purpose, but the entry only says "late start" with no time.
    B: Well, I'd feel better about my alarm clock if I knew what it was for.
  - |
    D: The morning delivery sat outside for [[ages|the best part of an hour]] because nobody could sign for it.
    A: Who was the keyholder today?
    D: According to the list on the door, {owner}.
    C: That list is out of date. {he} doesn't do first thing anymore.
    D: That would explain the very cold driver.
    A: I'll send {partner} an apology and print a new list.
    B: I'll hold a key if you like. I'm awake anyway, the [[neighbors have a rooster|dog sees to that|trains start early]].
    A: Sold. You'd be on your own until the next person arrives.
    B: Which is {owner}? I'd like to know how long I'm alone for. And what changed, if I'm honest.
    A: The first part I need for the schedule anyway.
  - |
    C: Results of the shift survey: most of you want fewer changes and better chairs.
    B: I wrote a whole paragraph about the chairs.
    C: It was very moving.
    A: Chairs are beyond me, but I can fix start times. Everybody gets one and keeps it.
    D: So no more early one day and late the next?
    A: That's the idea. Send me a first and second choice by {weekday}.
    D: What if we all pick the same one?
    A: Then we draw lots, after I've placed anyone who has an agreed start.
    B: That's {owner}, I take it. I always assumed {he} just wasn't a morning person.
    C: {his} survey only says "as arranged".
    A: Which I can't type into a schedule.
  - |
    B: {partner} wants a daily call during {crunch}, as early as we can manage.
    A: Who do they need on it?
    B: Whoever's on {post}, and somebody who understands {papers}.
    A: The second one is {owner}.
    D: I can sit in, but I'd only be writing questions down for {him}.
    C: Then the call and {his} shift had better start together.
    B: I suggested the crack of dawn and {he} looked [[stricken|quite alarmed]]. Did I put my foot in it?
    A: No, but {he} can't do that end of the day.
    B: Not even from home, in slippers?
    A: Let me get the real time, and you can offer them that.
  - |
    C: The [[road works|bridge repairs|track works]] begin next week, so the staff shuttle is being retimed.
    D: Earlier or later?
    C: We get to [[nominate|choose|request]] two runs. One at dawn, and one for the stragglers.
    B: I resent "stragglers", but I'll take it.
    A: The second run should match our last shift start, which is {owner}'s.
    B: I saw {him} [[walking in|arriving|hanging up a coat]] as I went for my second coffee. Is that official?
    A: Entirely official.
    C: The driver wants it to the minute, I'm afraid.
  - |
    C: Who's [[unlocking|setting up|tidying]] {spot} for the photographer on {weekday}?
    B: We have a photographer?
    C: For the [[annual report|new website|recruiting brochure]]. They want the whole team, looking natural.
    B: I'll need an hour's warning to look natural.
    D: They like the early light, apparently.
    A: Then they'll be disappointed, because {owner} won't be in yet.
    B: Can't {he} get up for one picture? I'm dragging myself in from across the river.
    D: Or we paste {him} in afterward.
    A: Nobody is being pasted. I'll set the shifts so we're all here.
  - |
    D: The clocking system has [[flagged|reported|listed]] someone as late every day this month.
    A: Every day? That smells like a setup error.
    D: It has already drafted a [[stern|frosty|very formal]] letter.
    C: Please tell me it can't send things by itself.
    D: Not until {weekday}.
    C: It's {owner}. Nobody entered {his} new start.
    B: So {he} isn't late, {he} is just later? I'd been covering for {him} out of loyalty.
    A: That's sweet, and unnecessary. I'll correct the record.
    B: I'd still like to know what I was being loyal about.
early_finish:
  - |
    D: Nobody was on {post} for a stretch [[yesterday|late yesterday]] afternoon. {partner} noticed before we did.
    A: That's not good. What happened at handover?
    D: There wasn't one. Days had gone and evenings hadn't arrived.
    C: The sheet shows an overlap, so the sheet is wrong.
    A: I'll call and apologize, then fix the sheet.
    B: I think it still has {owner} down for a full afternoon. {he} [[goes|leaves|heads out]] earlier than that now.
    A: Then that's on me. {he} did everything right and I never updated it.
    B: {he} [[practically runs|really hurries]] to the door, too. Always wondered where to.
    D: I could come in a bit sooner if I knew when the gap starts.
  - |
    A: I'd like to try staggered finishes on {post}, so we don't all vanish at once.
    B: Who gets the early one?
    A: It rotates. Everybody gets a turn at each.
    D: I actually like closing. It's quiet and I can catch up on {papers}.
    C: Noted, and you may regret saying so.
    A: The one slot that won't rotate is {owner}'s.
    B: So {he} always gets the early one? [[Nice work if you can get it|How did that come about]].
    A: It was agreed a while back, and the work gets done.
    D: Fair enough. Just tell me when I take over from {him}.
  - |
    C: The weekly briefing on {project} needs a new slot. The room's been taken by [[finance|the auditors|a yoga class]].
    B: End of the day? Then it can't overrun.
    A: You underestimate us. But late afternoon does work best for shift cover. Both crews are in.
    D: As long as it isn't the room with the buzzing light.
    C: I can get the good one on {weekday}.
    C: {owner} may be gone by then. {he} had to leave halfway through the last one.
    B: In the middle of a sentence, as I recall. Must have been important.
    A: {he} has a fixed finish, and I want the shifts and the briefing to respect it.
    C: I'll hold the booking until we know.
  - |
    B: Who's doing the end-of-day count on {post} now? It's been me [[three|four]] days running, by default.
    A: It's meant to be whoever is on last.
    B: The sheet says that's {owner} and me, but by then it's only me.
    A: Then the sheet is wrong and you've been doing double. Sorry.
    B: It isn't hard, it's just slow with one person.
    C: We could split it, half earlier and half at close.
    B: That would work, if {he} does {his} half before going.
    A: I'm sure {he} would. {he} has offered more than once to make up for leaving early.
    B: I don't need making up to. I'm only [[nosy|curious]] about where {he} goes.
    C: I'll write it into the checklist once I have a time.
  - |
    A: Head office is asking if we'd like to try four longer days instead of five.
    D: Yes. Where do I sign?
    A: It only goes ahead if {post} stays covered from open to close.
    B: How much longer is longer?
    C: A couple of hours, added at the end.
    B: I could live with that for a three-day weekend.
    A: It doesn't have to be everyone. Some people will stay on their present hours.
    C: {owner} for certain. {he} can't even do the usual finish.
    B: I've noticed {he} watches the clock after lunch. I hope it's something nice.
    A: I need {his} hours in the model before I can say whether it works.
    D: Please let it work.
  - |
    C: Visitors from {partner} are coming on {weekday}, and they've moved from the morning to after lunch.
    B: Do we have to tidy?
    C: We have to look as if we didn't need to.
    A: I'll redo that day's shifts so our best people are on while they're here.
    D: They'll want to hear about {project}.
    A: Which is {owner}'s department.
    D: They always run late, though. Last time they stayed until the cleaners came.
    B: And {owner} vanishes partway through the afternoon. Surely {he} could stay for this?
    A: I don't think that's an option, so {his} part should go first.
    C: I'll build the agenda backward from when {he} goes.
  - |
    B: The [[courier|mail|freight]] pickup has moved to the very end of the day, did anyone see?
    A: I saw. Someone with a signature has to be at {spot} to meet it.
    D: They wait about [[ninety seconds|as long as a traffic light|one ring of the bell]], then drive off.
    C: We missed it [[twice|three times]] last week and {papers} sat here overnight.
    B: {owner} always did the pickup.
    A: When it came after lunch, yes. {he} is gone before the new slot.
    B: Gone every day? I thought it was a dentist thing.
    C: They might [[bring it forward|come sooner|reroute]] if we name a time.
  - |
    A: I'm pairing the new trainee with someone for each part of the day.
    C: I'll take mornings. I'm at my most [[inspiring|patient|bearable]] before lunch.
    B: Give me the close. It builds character.
    C: They should get a proper stretch on {papers}, too.
    A: That's the middle, and I've put {owner} on it.
    B: So I collect the trainee when {he} leaves. That's been creeping earlier, hasn't it?
    A: It's a fixed time, and it isn't creeping.
    B: My mistake. {he} just always looks as if there's a train to catch.
    D: Put it on the trainee's sheet, or they'll wander.
  - |
    C: We're holding a [[send-off|cake|little toast]] for the retiring [[caretaker|receptionist|bookkeeper]] on {weekday}.
    B: After work?
    C: During. I want everybody there, so {post} needs a skeleton crew.
    A: I'll borrow two people from {site} for half an hour.
    D: Who's giving the speech?
    C: {owner}. They've been friends for years.
    B: Then don't leave it late. {he} had {his} coat on before the candles were lit at mine.
    A: {he} would have stayed if {he} could.
    B: I believe it, I just never learned what the hurry was.
no_nights:
  - |
    A: The overnight rotation for {post} is due, and I'm [[short of names|running out of volunteers]].
    B: I've only just got my body clock back from the last round.
    A: I know. You're not in the first block.
    D: I'll take a later week if the [[heater|vending machine|microwave]] gets fixed. It's bleak in the small hours.
    C: Ticket's in. I'll chase it today.
    B: It used to come around less often. Did we lose somebody?
    A: {owner} is on days only for the moment.
    B: Since when? {he} used to say {he} liked the quiet.
    A: It's temporary. I need the end date to plan the later blocks.
  - |
    D: Night report: one false alarm, one call from {partner}, and a [[fox|raccoon|stray cat]] in the parking lot.
    A: Thanks. Go home and sleep.
    D: Soon. Am I really on again the week after next?
    A: As it stands, yes. I'm trying to spread it better.
    C: We could borrow someone from {site}, but they'd need training.
    A: That's only worth doing if the shortage is going to last.
    B: Isn't it just that {owner} came off nights? Nobody ever said what that was about.
    C: Training takes a while, so it depends on when {he} is back.
    D: I can hold out if there's a date to look forward to.
  - |
    C: Good news, the night premium is going up from the next pay run.
    B: Enough to make it worth it?
    C: Enough for a [[nicer|bigger]] breakfast afterward.
    A: With that in mind, I'm reopening sign-ups for nights through {crunch} and beyond.
    D: Put me down for any {weekday}.
    A: Done. I'll fill the remainder in turn, alphabetically.
    B: Then you'll hit {owner}, and {he} got skipped last time. Is that still a thing?
    A: For now, yes. {he} rejoins at some point and I want to slot {him} in from then.
    B: Fair enough. People do ask me about it, and I've nothing to tell them.
  - |
    B: The on-call phone rang [[three|four|five]] times last night. One was a wrong number who wanted to chat.
    A: Were any of them real?
    B: One, from {site}. Sorted, but I'm a husk.
    A: Take the afternoon off. I mean it.
    D: Can we talk about how often this comes around, though?
    C: It's tighter than it was designed to be. We're a person down on that list.
    B: I know, I inherited {owner}'s week. I said yes without asking questions.
    A: And it was appreciated.
    B: I'm sort of asking them now.
    A: You should at least know when you get to give it back.
  - |
    C: The work on {project} can only be done when we're quiet, which means overnight.
    D: How many nights in all?
    C: About a dozen, and we can choose when in the year.
    A: I'd like an experienced person on each one.
    B: Define experienced. I've seen things.
    A: Someone who has done it before without calling me.
    D: That's a short list, and {owner} is at the top of it.
    A: {he} is off nights at present, so it may be worth waiting for {him}.
    B: Off nights? I didn't know one could be. Did something happen on a shift?
    C: Waiting is fine by me, if I can give {partner} a date.
  - |
    A: I've counted up who did how many nights on {post} this year. It's in the team folder.
    D: I'm second! I'd like to thank my blackout curtains.
    A: The aim is to even it out, so the people at the top get a rest.
    B: How soon does the rest begin?
    A: With the next schedule.
    C: Those at the bottom of the table will be picking up more.
    B: {owner} has a long row of zeros. Is {he} about to get a nasty surprise?
    A: No, {he} is excused for a while yet.
    B: Excused sounds serious.
    D: As long as the table shows when it ends, I don't think anyone will mind.
    A: Good thought, I'll add a column.
  - |
    C: The [[union|staff council|safety committee]] has agreed that nobody works a night alone anymore.
    D: Good. I once talked to the [[photocopier|coat stand|fire extinguisher]] for an entire shift.
    A: It doubles the names I need, so I'm setting up fixed pairs.
    B: Can we choose? I have views on people who whistle.
    D: I'd like {owner}. We did a whole winter together without a cross word.
    A: You'll have to make do with me until {he} is back on the list.
    B: {he} is off it? I assumed we were on opposite weeks. I must have missed something.
    D: I'll wait, if it's not too long.
  - |
    B: Is the talk on shift work and sleep compulsory? It's scheduled for when I'm asleep.
    C: It's compulsory for anyone on nights at {post}. There's a recording.
    A: And a refresher on the [[alarm panel|lockup routine|emergency numbers]], which has to be done in person.
    D: Does it expire? I did it [[two years ago|under the old manager|before the refit]].
    C: It lapses if you go too long without a night.
    A: So {owner} will need it again just before {he} returns to them.
    B: Has it been that long? I never heard why {he} stopped.
    C: The instructor books up early, so we need a date to hold a seat.
  - |
    A: I've had a request to trade a whole block of nights for a block of [[weekends|early starts|holidays]].
    B: That was me. My [[sister is visiting|band has gigs|upstairs neighbor has bought drums]].
    A: No objection, if you find a taker.
    C: I'd take it, but I've just bought a season ticket.
    B: It could be any time this year. I'm flexible about when I suffer.
    B: {owner} owes me a block, actually. {he} said "not yet" and went a bit pink.
    C: {he} will honor it. {he} simply can't at present.
    B: I wasn't going to send a collector. I only wondered what's up.
    A: Let's find the first block {he} could take.
