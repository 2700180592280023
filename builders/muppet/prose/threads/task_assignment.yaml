no_driving:
  - |
    A: We've got [[three|four|five]] runs to {site} coming up and the van is finally back from the shop.
    D: Did they fix the [[door that opens by itself|heater|rattle]]?
    A: They say so. The invoice certainly does.
    B: I can do {weekday}, as long as someone helps load.
    C: I'll load. I'm no use at reversing that thing.
    --
    A: That still leaves the regular run, which used to be {owner}'s.
    D: {he} knows the back way and everyone at the gate.
    B: {he} handed me the keys a while ago and said "all yours". No explanation.
    A: I need to know if I'm finding a stand-in or a successor.
  - |
    C: The vehicle policy is up for renewal and they want a current list of drivers.
    B: Am I on it? I've only ever moved the van across the yard.
    C: That counts, so yes.
    D: Add me too. I'm going to be at {site} a lot for {project}.
    A: Send me a copy of your license and I will.
    --
    C: One name is marked "paused", and that's {owner}.
    B: I did see {him} getting [[dropped off|off the bus|out of a cab]] the other day. Car trouble?
    A: Paused drivers need a return date, or they drop off the policy altogether.
    D: And getting back on takes forever, I'm told.
  - |
    B: {partner} [[needs|wants]] the signed originals by hand, and the courier wants a fortune.
    A: How often is this going to come up?
    B: Every couple of weeks for as long as {project} runs.
    A: Then it should be somebody's job rather than a favor.
    D: I'd offer, but I'm tied to {post} most days.
    --
    B: {owner} is the obvious person. They like {him} over there.
    C: {he} isn't taking the van at the moment.
    B: Really? {he} is the only one of us who can park it. What happened?
    A: I could cover the first few myself and hand over when {he} is ready.
no_lifting:
  - |
    A: {cargo} have to be out of the corridor before the fire inspection.
    B: All of them? Where to?
    A: The back store for now, and {site} eventually.
    D: The good cart has a flat wheel, just so you know.
    C: I've borrowed one from next door. They want it back by {weekday}.
    --
    A: I'll make pairs, so nobody's a hero.
    B: Put me with {owner}. Although last time {he} only took the small stuff and [[held the door|did the labels]].
    A: {he} has a limit on lifting, and I want to plan around it properly.
    B: Oh, I didn't know. Bad back?
  - |
    C: Safety walk results are in. We did well, apart from manual handling.
    D: Was that me with {cargo}?
    C: No names were given, but there is a photograph.
    D: It's not my best angle.
    A: So from now on, heavy jobs get assigned, with an assessment for each person.
    --
    B: Do we all have to fill something in?
    A: Only a tick box, unless you have a restriction.
    B: {owner} will, then. {he} asked me to carry a box for {him} the other day and looked [[embarrassed|awkward]] about it.
    A: I'll do that one first.
  - |
    D: Delivery's here for {project}, and it's a lot bigger than the picture.
    A: Can it stay where it is until tomorrow?
    D: If it doesn't rain.
    B: It's going to rain.
    A: Right. We'll break it down into smaller loads and shift it with {cargo}.
    --
    C: I can weigh things as they come off and mark them.
    A: Good, then the light ones can go to {owner} when {he} is back in.
    B: Why only the light ones? {he} used to outlift all of us.
    C: Give me a number and I'll sort them into two piles.
no_new_work:
  - |
    A: {project} has been approved, with [[most|nearly all]] of the budget we asked for.
    D: [[At last|Finally]]! I'd given up on it.
    A: The catch is that they want a named lead by {weekday}.
    B: Not me, I'm buried in {crunch}.
    C: The start date is flexible, for what it's worth. Only the name is urgent.
    --
    D: It was {owner}'s idea in the first place. {he} should get first refusal.
    B: I mentioned it to {him} and {he} went quiet, then said "not right now". Not like {him} at all.
    A: "Not right now" I can work with, if it has an end.
    D: I could keep it warm for a bit.
  - |
    C: I've been through the task board. [[Eleven|Fourteen|Nine]] cards have no owner.
    B: Some of those are older than my badge.
    A: Then let's delete the fossils and share out the rest.
    D: I'll take the one about {papers}. It annoys me daily.
    B: And I'll deal with {partner}, since they call me anyway.
    --
    A: Thank you both. The big one left is {project}.
    B: {owner} has the fewest cards of anyone. Just saying.
    C: {he} is marked as not taking new ones.
    B: Can we all get that setting? Seriously though, I hope nothing's wrong.
  - |
    B: {partner} asked again who'll be looking after {project}. I said I'd find out.
    A: What timing do they have in mind?
    B: They're relaxed. They'd rather wait for the right person.
    D: Meaning they want {owner}.
    B: They did mention {him} [[twice|three times]].
    --
    A: I'd like that too. {he} is holding off on anything new for a while, though.
    D: I can do the groundwork, so there's less to pick up.
    B: What do I tell them? "A while" will sound as if {he} is leaving.
    A: Let me get you something firmer.
in_writing:
  - |
    D: The change to {papers} never got made, and {partner} just noticed.
    A: Hm. Who had it?
    B: I told {owner} about it in the corridor, on the way to lunch.
    A: With the whole crowd going past?
    B: Well, yes.
    --
    C: It's fixed now, no harm done. But that's the second corridor request to go astray.
    B: It's odd, because {he} is so thorough with everything else.
    A: {he} did ask for tasks to be handed over a particular way, and we haven't been doing it.
    B: News to me. Happy to, if someone tells me how.
  - |
    A: I'm splitting {project} into pieces this week and I'd like each to have one owner.
    B: Are we doing the thing where you shout them out at the huddle?
    A: That was the plan. Too chaotic?
    D: A little. Last time two of us did the same job and were both quite proud.
    C: And nobody did the other one.
    --
    A: Point taken. I'll brief people one at a time.
    D: Grab me whenever, I'm on {post} all day.
    B: {owner} always asks me to do handovers differently for {him}. I keep forgetting how, and I never got why.
    A: {he} has the trickiest piece, so I want to get it right.
  - |
    C: I'm putting together a "how to work with me" page for the team. One line each.
    D: Mine is: not before coffee.
    B: Mine is: just call, I'll never read it.
    C: These are less useful than I'd hoped, but thank you.
    A: It matters for {crunch}, when jobs will be flying around.
    --
    C: I have everybody now except {owner}.
    B: {he} definitely has a system. I gave {him} a list over the phone once and {he} seemed [[really stressed|quite thrown]].
    A: I've a stack of jobs for {him}, so I need that line today.
    D: Ask away, I'd like to know too.
no_signoff:
  - |
    B: There's a pile of {papers} waiting for approval and {partner} is getting restless.
    A: How big a pile?
    B: It has started to lean.
    D: I can clear some after lunch, but I'm the only approver in today.
    A: Do the oldest first, and I'll find you help.
    --
    B: Half of them already have {owner}'s name on. Why have they come back?
    C: {his} need a second signature at the moment.
    B: Since when? {he} trained me on those.
    A: It's temporary. If it's for long, I'll assign {him} a regular partner.
  - |
    C: The auditors want our list of who can approve {papers}.
    A: The real list, or the one on the wall?
    C: Ideally they'd be the same.
    D: The one on the wall has someone who retired.
    A: I'll redo it today, with dates against any changes.
    --
    D: You'll want to note that I've been countersigning for {owner}.
    B: I noticed that. Did {he} make a mistake on something?
    D: Everything I've checked has been fine.
    A: I only need to get the entry right.
  - |
    A: I'm planning cover for {crunch}. Each shift needs one person who can give final approval.
    D: I can be that person on {weekday}.
    B: I've done the course but I'm still waiting for my login.
    C: I chased that this morning. They say soon.
    A: "Soon" is doing a lot of work in this plan.
    --
    B: Can't {owner} anchor the other shifts? {he} has been here longer than most of us.
    A: Not alone, for the time being.
    B: That's a surprise. I'd have put {him} top of the list.
    D: If it ends before the later shifts, the problem solves itself.
