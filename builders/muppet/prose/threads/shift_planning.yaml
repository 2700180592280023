# Whole threads, by the constraint they lead up to. None gives its value, and all have 9 to 12 messages.
# A plans the work and asks the closing question, and may or may not know the secret. B never knows it.
# In a small group A also speaks for C, E and G, and B for D, F and H, so the lines of each side must be
# able to come from one person. Side talk may cut in at `--`.
day_off:
  - |
    A: I've [[posted|shared|put up]] the draft schedule for {post}. [[Shout|Speak up|Tell me]] now if something's wrong, not after it's printed.
    B: You've got me closing and then opening the next morning. [[Twice|Two weeks running]].
    A: [[So I have|Ouch, yes]]. I'll flip the second one and look at the first.
    D: Could I keep {weekday} as it is? I've finally got a [[carpool|ride|routine]] that works.
    A: {weekday} isn't moving, [[don't worry|I promise]].
    --
    C: The coverage chart still shows one day in red every week.
    B: That'll be the day {owner} is out. I never remember which, I just notice it's [[busier|louder|chaos]].
    A: The old template has {him} on all five, which is why it keeps [[breaking|going wrong]].
    B: I don't mind covering, but I've never heard what it's for.
  - |
    B: We were [[one short|down a person|stretched thin]] on {post} again last week and I [[ate lunch standing up|never got a break]].
    A: I saw, and I'm sorry. That was a planning mistake, not yours.
    B: Is it going to keep happening?
    A: Not if I rebuild the pattern properly. I'm doing it [[today|this afternoon|right now]].
    D: If it helps, I'd trade a {weekday} for almost anything.
    C: Careful, that offer is now on record.
    --
    A: So far I have everyone's fixed days except {owner}'s. It was on a sticky note that has [[vanished|gone missing]].
    D: {he} turned down a swap with me recently, very politely.
    B: Same day every week, no exceptions. I [[assumed|figured]] it was a class or something.
    A: Let me get it from the source.
  - |
    C: We're moving to a rolling pattern once {crunch} is behind us, so days off will rotate.
    D: Does that mean everyone gets a long weekend [[eventually|now and then]]?
    C: About one in [[four|five]], if the math holds.
    B: And people with a fixed day, do they rotate too?
    A: Existing arrangements stay. I plan around them.
    --
    B: Then I'd like a fixed day as well, please. How does one qualify?
    A: You ask, and it gets looked at. There's only one on the team [[at present|right now]].
    B: {owner}, right? I'm not complaining, just [[curious what counts|wondering where the bar is]].
    A: Either way I have to lock that day in before the rest can rotate.
late_start:
  - |
    A: {partner} [[wants|has asked]] to reach us earlier in the day, so I need more people on the opening shift.
    D: How much earlier are we talking?
    A: Doors open, lights on, somebody awake at {post}.
    D: I can promise two of those three.
    B: I'll do {weekday} if I can leave early in return.
    A: [[Deal|Done|Sold]]. That leaves a couple of mornings open.
    --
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
    --
    D: Pick a time when {owner} is in. Half the questions are about {papers} and {he} has the answers.
    A: Agreed, there's no point otherwise.
    B: {he} comes in well after the rest of us now, doesn't {he}? Never said why.
    A: I need the exact time for the schedule, so I'll ask.
  - |
    B: Can we talk about opens? I've done [[seven|eight|nine]] of the last ten.
    A: That many? Let me look.
    A: You're right. The tool keeps picking you because you never decline.
    B: A lesson for us all.
    D: I can take some from next week, once my [[bike is fixed|move is done|kitchen is finished]].
    --
    C: The pool of openers is smaller than it looks. The tool skips {owner} entirely.
    B: Is that a glitch or on purpose?
    A: On purpose, but the entry only says "late start" with no time.
    B: Well, I'd feel better about my alarm clock if I knew what it was in aid of.
early_finish:
  - |
    D: Nobody was on {post} for a stretch [[yesterday|late yesterday]] afternoon. {partner} noticed before we did.
    A: That's not good. What happened at handover?
    D: There wasn't one. Days had gone and evenings hadn't arrived.
    C: The sheet shows an overlap, so the sheet is wrong.
    A: I'll call and apologize, then fix the sheet.
    --
    B: I think it still has {owner} down for a full afternoon. {he} [[goes|leaves|heads out]] earlier than that now.
    A: Then that's on me. {he} did everything right and I never updated it.
    B: {he} [[practically runs|really hurries]] to the door, too. Always wondered where to.
    D: I could come in a bit sooner if I knew when the gap starts.
  - |
    A: I'd like to try staggered finishes on {post}, so we don't all vanish at once.
    B: Who gets the early one? Asking for myself.
    A: It rotates. Everybody gets a turn at each.
    D: I actually like closing. It's quiet and I can catch up on {papers}.
    C: Noted, and you may regret saying so.
    --
    A: The one slot that won't rotate is {owner}'s.
    B: So {he} always gets the early one? [[Nice work if you can get it|How did that come about]].
    A: It was agreed a while back, and the work gets done.
    D: No argument here. Just tell me when I take over from {him}.
  - |
    C: The weekly briefing on {project} needs a new slot. The room's been taken by [[finance|the auditors|a yoga class]].
    B: End of the day? Then it can't overrun.
    D: You underestimate us.
    A: Late afternoon does work best for shift cover. Both crews are in.
    C: I can get the room on {weekday}.
    --
    D: Will {owner} still be here by then? {he} had to leave halfway through the last one.
    B: In the middle of a sentence, as I recall. Must have been important.
    A: {he} has a fixed finish, and I want the shifts and the briefing to respect it.
    C: I'll hold the booking until we know.
no_nights:
  - |
    A: The overnight rotation for {post} is due, and I'm [[short of names|running out of volunteers]].
    B: I've only just got my body clock back from the last lot.
    A: I know. You're not in the first block.
    D: I'll take a week if the [[heater|vending machine|kettle]] gets fixed. It's bleak in the small hours.
    C: Ticket's in. I'll chase it today.
    --
    B: It used to come round less often. Did we lose somebody?
    A: {owner} is on days only for the moment.
    B: Since when? {he} used to say {he} liked the quiet.
    A: It's temporary. I need the end date to plan the later blocks.
  - |
    D: Night report: one false alarm, one call from {partner}, and a [[fox|raccoon|stray cat]] in the parking lot.
    A: Thanks. Go home and sleep.
    D: Soon. Am I really on again the week after next?
    A: As it stands, yes. I'm trying to spread it better.
    C: We could borrow someone from {site}, but they'd need training.
    --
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
    --
    A: Done. I'll fill the remainder in turn, alphabetically.
    B: Then you'll hit {owner}, and {he} got skipped last time. Is that still a thing?
    A: For now, yes. {he} rejoins at some point and I want to slot {him} in from then.
    B: Fair enough. People do ask me about it, and I've nothing to tell them.
