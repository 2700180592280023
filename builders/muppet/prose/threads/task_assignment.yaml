no_driving:
  - |
    A: We've got [[three|four|five]] runs to {site} coming up and the van is finally back from the shop.
    D: Did they fix the [[door that opens by itself|heater|rattle]]?
    A: They say so. The invoice certainly does.
    B: I can do {weekday}, as long as someone helps load.
    C: I'll load. I'm no use at reversing that thing.
    A: That still leaves the regular run, which used to be {owner}'s.
    D: {he} knows the back way and everyone at the gate.
    B: {he} handed me the keys a while ago and said "all yours". No explanation.
    A: I need to know if I'm finding a stand-in or a successor.
  - |
    C: The vehicle policy is up for renewal and they want a current list of drivers.
    B: Am I on it? I've only ever moved the van across the yard.
    C: That counts, so yes.
    D: I'm going to be at {site} a lot for {project}, so I'll need cover for longer trips.
    A: Send me a copy of your license and I'll see to it.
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
    B: {owner} is the obvious person. They like {him} over there.
    C: {he} isn't taking the van at the moment.
    B: Really? {he} is the only one of us who can park it. What happened?
    A: I could cover the first few myself and hand over when {he} is ready.
  - |
    D: The new van has arrived, and it has a camera, heated seats and no dents.
    A: Let's see how long that lasts.
    C: Everybody who'll drive it needs a short induction with the leasing company.
    B: I've been driving for [[twenty|fifteen]] years.
    C: And now you'll have a certificate.
    A: I'm booking the sessions and handing out the routes together.
    B: {owner} told me to take {his} place in the session. I thought {he} would be first in line.
    A: {he} isn't driving for us just now. They'll run a second session if I give them a date.
    B: Just now? That's rather cryptic.
    D: I'll keep {his} route going in the meantime.
  - |
    A: Mileage claims for the trips to {site} have doubled, and finance would like a word.
    B: That's because two of us go each time now.
    A: Why two?
    B: {owner} does the actual job, and I do the driving and then sit in the cafe.
    C: That does explain the receipts for [[scones|milkshakes|toasted sandwiches]].
    B: To be fair, {he} is the only one who can do the job.
    A: No one's in trouble. I could train you to do it, if this is going to go on.
    B: I'd like that. {he} never says why {he} can't drive, and I don't like to ask at the wheel.
    C: The training is only worth it if it's more than a few weeks.
    A: So that's the thing to find out.
  - |
    C: {cargo} need collecting from {site}, and they won't hold them past {weekday}.
    A: Who's free and can drive?
    B: Free, yes. Drive, only an automatic.
    C: The van's an automatic.
    B: Then I have run out of excuses.
    A: Thank you. There will be a pickup like this every month from now on.
    B: Every month? Isn't this sort of thing usually {owner}?
    A: It was, and it will be again.
    B: I'll do it until then, but I'd like to know what I'm signing up for.
    B: It's strange, {he} used to volunteer just to get out of the building.
  - |
    C: The fuel cards are being [[reissued|replaced|upgraded]], and unused ones get canceled.
    D: Mine is used. Mostly on [[windshield fluid|car washes|air fresheners]], but used.
    A: Each card goes with a route, so I'm checking the routes as well.
    B: Could mine stop going past the [[rendering plant|landfill|school at pickup time]]?
    C: One card has had nothing on it for weeks, and it's {owner}'s.
    B: {he} has been riding along with me. Good company, terrible taste in radio, no word on why.
    A: We'll freeze it rather than cancel it. {he} will want it back.
    C: The bank needs a date to thaw it.
  - |
    A: We've been asked to take {project} on the road: [[five|six|seven]] stops, one van.
    B: Like a band, but with lanyards.
    D: That's too much for one driver. The rules say we swap every two hours.
    A: So I need two who can both drive and present.
    C: The hosts will take whichever month we offer.
    D: Me and {owner}, surely.
    C: {he} can present tomorrow, but {he} can't take the wheel yet.
    B: Yet? Did {he} hit something?
    A: The van is unharmed. I'll plan the tour for when {he} can.
  - |
    B: There's a parking ticket on the van, and I'd like it known that I was [[at lunch|on vacation|indoors]].
    A: Let's see what the key log says.
    C: It says {owner}, because that name is printed on every line.
    D: It was me. The sign was behind a tree.
    A: Thank you. We'll pay it, and we'll get a log that isn't preprinted.
    B: It couldn't have been {owner} anyway. {he} won't even move it to let a truck out.
    A: That's right, and {he} shouldn't be asked to.
    B: Noted, though I felt silly not knowing why.
    C: I'll print the new log with {him} added from the proper date.
no_lifting:
  - |
    A: {cargo} have to be out of the corridor before the fire inspection.
    B: All of them? Where to?
    A: The back store for now, and {site} eventually.
    D: The good cart has a flat wheel, just so you know.
    C: I've borrowed one from next door. They want it back by {weekday}.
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
    B: Do we all have to fill something in?
    A: Only a checkbox, unless you have a restriction.
    B: {owner} will, then. {he} asked me to carry a box for {him} the other day and looked [[embarrassed|awkward]] about it.
    A: I'll do that one first.
  - |
    D: Delivery's here for {project}, and it's a lot bigger than the picture.
    A: Can it stay where it is until tomorrow?
    D: If it doesn't rain.
    C: It's going to rain.
    A: So we'll break it down into smaller loads and shift it with {cargo}.
    C: I can weigh things as they come off and mark them.
    A: The light ones can go to {owner} when {he} is back in.
    B: Why only the light ones? {he} used to outlift all of us.
    C: With a number to go by, I can sort them into two piles.
  - |
    C: The floor in {spot} is being redone, so everything has to be cleared the night before.
    B: Everything? Including the cabinet nobody has the key to?
    C: Especially that.
    A: I'm making a job list. Some of it is packing and labeling, and some is hauling.
    D: I'll haul. I've been paying for a gym and would like to see a return.
    A: Excellent, you get {cargo}.
    B: {owner} asked me to put {him} down for labeling. That's not like {him}.
    A: {he} can carry some things, just not the heavy ones.
    B: Has {he} hurt something?
    C: The moving crates come in three sizes, if that helps match people to loads.
  - |
    B: Could we please buy a proper lift table? I've just wrestled {cargo} on my own.
    A: On your own? You're supposed to have a partner for that.
    B: I had {owner}, who was very apologetic and did all the paperwork.
    A: That pairing was my mistake. Are you all right?
    B: Fine, only sweaty.
    C: There's a little money left in the equipment budget.
    A: The request will go through faster if I show that we have someone on restricted lifting.
    B: So that's official? I thought {he} was just being careful.
    A: It's official, and it decides who I put on which job.
    B: I'd have been more gracious if I'd known what was the matter.
  - |
    A: We're taking a stand to the open day hosted by {partner}. I need a setup crew.
    D: What's going?
    A: Two tables, the banner, the demo kit and a frightening number of brochures.
    B: Is there an elevator this year?
    C: There is a ramp, of sorts.
    B: Count me in, grudgingly.
    A: {owner} is coming too, since {he} gives the best demo.
    D: Then {he} can take the kit and I'll do the tables.
    C: The kit may be over what {he} is allowed to carry.
    B: Allowed? Who by?
    A: I'll get the number and we'll weigh it.
  - |
    C: Purchasing can get our supplies in [[smaller|half-size|lighter]] cartons, for a few cents more.
    B: Yes please. The big ones have the handles of a wet fish.
    A: They'll want a business case, even for cents.
    D: Fewer dropped cartons. I can supply evidence.
    A: The better case is that {owner} could restock {spot} again without fetching someone.
    B: I'm the someone. I don't mind, but I've been dying to ask.
    C: There are several sizes. I'll order the biggest {he} can manage.
    D: And I'll stop collecting evidence.
  - |
    C: The [[freight elevator|hoist|dock lift]] is out until the part arrives from [[Ohio|overseas|who knows where]].
    B: So {cargo} go by the stairs?
    A: In small batches, and in a chain, so nobody does the whole climb.
    D: I'll stand at the top and be encouraging.
    A: You'll stand in the middle and pass things.
    B: Where does {owner} go? {he} backed away from a crate last week as if it were ticking.
    A: In the chain, provided each batch is under {his} limit.
    B: There's a limit? Since when?
    C: I have a luggage scale in my locker.
  - |
    A: First aid refresher is on {weekday}, and this year it includes the evacuation chair.
    B: Do we carry a real person?
    C: A dummy. It's called [[Gerald|Big Sue|the Intern]], and it comes apart into sections.
    D: I dropped its head last year.
    A: Afterward I'm assigning who carries what in a real evacuation.
    C: {owner} is down for the emergency bag, which isn't light.
    B: {he} sat out the practical last time too. Is {he} all right?
    A: {he} can do it if we pack the bag to suit.
    D: We could split it into two.
no_new_work:
  - |
    A: {project} has been approved, with [[most|nearly all]] of the budget we asked for.
    D: [[At last|Finally]]! I'd given up on it.
    A: The catch is that they want a named lead by {weekday}.
    B: Not me, I'm buried in {crunch}.
    C: The start date is flexible, for what it's worth. Only the name is urgent.
    C: It was {owner}'s idea in the first place. {he} should get first refusal.
    B: I did mention it to {him} and {he} went quiet, then said "not right now". Not like {him} at all.
    A: "Not right now" I can work with, if it has an end.
    C: I could keep it warm myself for a bit.
  - |
    C: I've been through the task board. [[Eleven|Fourteen|Nine]] cards have no owner.
    B: Some of those are older than my badge.
    A: Then let's delete the fossils and share out the rest.
    D: I'll take the one about {papers}. It annoys me daily.
    B: And I'll deal with {partner}, since they call me anyway.
    A: Thank you. The big one left is {project}.
    B: {owner} has the fewest cards of anyone. Just saying.
    C: {he} is marked as not taking new ones.
    B: Can we all get that setting? Seriously though, I hope nothing's wrong.
  - |
    B: {partner} asked again who'll be looking after {project}. I said I'd find out.
    A: What timing do they have in mind?
    B: They're relaxed. They'd rather wait for the right person.
    C: Meaning they want {owner}.
    B: They did mention {him} [[twice|three times]].
    A: I'd like that too. {he} is holding off on anything new for a while, though.
    C: I can do the groundwork, so there's less to pick up.
    B: What do I tell them? "A while" will sound as if {he} is leaving.
    A: Let me get you something firmer.
  - |
    A: Since the retirement party, there are some duties to rehome.
    B: I've already taken the plant.
    A: Generous. There's also {papers}, the monthly report and {project}.
    D: I'll do the report, if I can make it shorter.
    A: Please do. Nobody has ever reached the end.
    C: I can absorb {papers} for now.
    B: That leaves the big one. I'd have said {owner}, but {he} went very still when it came up.
    A: {he} has asked not to be given anything more for a time.
    B: {he} normally collects projects like stamps. What's going on?
    C: It could sit on the shelf a little while, though not forever.
  - |
    C: I'm drawing up the long-range plan, and every line needs a name and a start date.
    D: Can the name be "to be confirmed"?
    C: That person is already badly overloaded.
    A: Let's go through the gaps. Who wants the review of {post}?
    B: Me. I have opinions.
    A: It's yours. Then there's phase two of {project}.
    D: {owner} did phase one, and it's all in {his} head.
    A: {he} wants it, too, only not yet.
    B: Is {he} working on something secret? {his} calendar is full of private blocks.
    C: The line can start anywhere. It just needs a date.
  - |
    B: The new trainee needs a mentor and has been following me around like a duckling.
    A: Do you want the job?
    B: I'd love to, but I'm away at {site} half the time.
    C: It's a real commitment, a few hours a week and a small project together.
    A: There's another intake later on, so we'll need two mentors in the end.
    D: I could just about manage this one if someone took {papers} off me.
    A: That can be arranged. I had {owner} in mind for the next.
    B: {he} was wonderful with me. But {he} just quit the social committee and turned down {project}.
    A: {he} is keeping to the essentials for now.
    B: That worries me a bit.
  - |
    C: The grant for {project} came through, and it can be drawn any time in the next year.
    B: Is there a catch?
    C: The clock starts when we name a coordinator, and it can't be paused.
    D: Then let's not name one until they're really free.
    A: The application was written around {owner}, so it should be {him}.
    B: {he} barely reacted when I told {him} we'd won. I'd expected a lap of the building.
    A: {he} is pleased. {he} just can't add anything yet.
    C: I'll sit on the acceptance letter until we have a day.
  - |
    B: The suggestion box has produced an actual good suggestion.
    A: Steady. What is it?
    B: A single checklist for {papers}, in place of the [[three|four|five]] that contradict each other.
    C: I'd use that. Who suggested it?
    B: It's unsigned, but it's in {owner}'s handwriting.
    D: By tradition, whoever suggests it gets to do it.
    A: Tradition will have to wait. {he} has a freeze on extra jobs.
    B: So that's why it was unsigned. What's keeping {him} so busy?
    C: We've lived with the mess this long. I can wait for a date.
  - |
    A: Head office wants one of us on the [[systems|safety|purchasing]] working group.
    D: How much working does the group do?
    A: A meeting a week, plus homework. Seats turn over every few months.
    B: I'll go first if there are [[pastries|sandwiches|travel expenses]].
    C: They'd like the whole order of succession up front.
    A: Then it's you, and {owner} after you.
    B: Does {he} know? {he} has said no to everything lately, even the raffle.
    A: {he} agreed, so long as it starts after {his} pause.
    B: So the length of my sentence depends on this mysterious pause.
in_writing:
  - |
    D: The change to {papers} never got made, and {partner} just noticed.
    A: Hm. Who had it?
    B: I told {owner} about it in the corridor, on the way to lunch.
    A: With the whole crowd going past?
    B: Well, yes.
    C: It's fixed now, no harm done. But that's the second corridor request to go astray.
    B: It's odd, because {he} is so thorough with everything else.
    A: {he} did ask for tasks to be handed over a particular way, and we haven't been doing it.
    B: News to me. Happy to, if someone tells me how.
  - |
    A: I'm splitting {project} into pieces this week and I'd like each to have one owner.
    B: Are we doing the thing where you shout them out at the huddle?
    A: That was the plan. Too chaotic?
    D: A little. Last time two of us did the same job and were both quite proud.
    B: And nobody did the other one.
    A: Point taken. I'll brief people one at a time.
    D: Grab me whenever, I'm on {post} all day.
    B: {owner} always asks me to do handovers differently for {him}. I keep forgetting how, and I never got why.
    A: {he} has the trickiest piece, so I want to get it right.
  - |
    C: I'm putting together a "how to work with me" page for the team. One line each.
    D: Mine is: not before coffee.
    B: How about: just call, I'll never read it.
    C: These are less useful than I'd hoped, but thank you.
    A: It matters for {crunch}, when jobs will be flying around.
    C: I have everybody now except {owner}.
    B: {he} definitely has a system. I gave {him} a list over the phone once and {he} seemed [[really stressed|quite thrown]].
    A: I've a stack of jobs for {him}, so I need that line today.
    D: Ask away, I'd like to know too.
  - |
    C: We're getting radios for {crunch}, so jobs can be called out as they come up.
    B: Do we get call signs?
    C: You do not.
    D: It'll beat running to {spot} every time something changes.
    A: I'll be the one handing out the jobs, so be nice to me.
    B: {owner} didn't look thrilled when the box arrived.
    A: Radio won't be the way to reach {him}. {he} has another method.
    B: Why's that? It's only pressing a button.
    C: The method doesn't matter, so long as we all know it before we start.
  - |
    B: I think I've annoyed {owner}, and I don't know how.
    A: What happened?
    B: I ran through the steps for {papers} with {him} while we walked to {spot}. Later {he} asked me for all of it again.
    A: That doesn't sound like annoyance.
    B: I may have sighed.
    C: {he} won't hold it against you. It's a lot of steps.
    A: It's worth getting right, as I'm about to give {him} a big part of {project}.
    B: I like working with {him}, I just want to stop tripping over this.
    A: There's a way {he} likes to be given things.
    B: Is it a quirk, or is there a reason?
  - |
    A: I'm away at {site} for a stretch, so someone else will be handing out the daily jobs.
    B: I'll do it. I've always wanted a clipboard.
    A: It's yours. Do {post} first, then whatever {partner} is shouting about.
    B: Do I just go around and tell people?
    A: For most of them, yes.
    C: And keep a note of who has what, or you'll be lost by lunch.
    B: Most of them? Who's the exception?
    A: {owner}. It's simple enough, but I want to pass it on exactly as {he} put it.
    B: Intriguing. I've worked next to {him} for a year and never noticed.
    A: Let me get it straight from {his} notes.
  - |
    C: IT is [[archiving|deleting|clearing out]] task boards that look abandoned. We have [[dozens|thirty-odd|far too many]].
    B: All named after wildlife and rocks, for reasons lost to history.
    D: Mine can go. It has one card, and the card says "use this board".
    A: Hold on, at least one of them matters a great deal.
    C: {owner} runs {his} entire day from one.
    B: I did notice {he} never acts on anything I only say. I thought it was my voice.
    A: I have a week of jobs to post there, so it had better survive.
    C: IT will spare it if we send them its name.
  - |
    D: {partner} has started phoning people directly with [[changes|requests|little extras]].
    A: They're meant to come through me, so that I can assign them.
    D: They say it's quicker.
    B: It's quicker for them. I got one while I was [[up a ladder|in the lunch line|washing my hands]].
    C: {owner} asked them to put it in writing, and they were a bit huffy.
    B: {he} does that to me too. Is it a covering-yourself thing?
    A: No, it's how {he} works best. I'll give them guest access to {his} board.
    D: Then they can be huffy in text.
  - |
    B: I left a voice memo for {owner} about {papers} and nothing has happened.
    A: How long was the memo?
    B: [[Six|Seven|Eleven]] minutes. Some of that was me looking for my keys.
    C: I've had those. They're like radio plays.
    A: It needs doing by {weekday}, so let's reassign it properly.
    C: {he} turns things around in an hour once they're on {his} board.
    B: Which of the many? And what does {he} have against my memos?
    A: I'll find out where, and you can boil it down to three lines.
no_signoff:
  - |
    B: There's a pile of {papers} waiting for approval and {partner} is getting restless.
    A: How big a pile?
    B: It has started to lean.
    D: I can clear some after lunch, but I'm the only approver in today.
    A: Do the oldest first, and I'll find you help.
    B: Half of them already have {owner}'s name on. Why have they come back?
    C: {his} need a second signature at the moment.
    B: Since when? {he} trained me on those.
    A: It's temporary. If it's for long, I'll assign {him} a regular partner.
  - |
    C: The auditors want our list of who can approve {papers}.
    B: The real list, or the one on the wall?
    C: Ideally they'd be the same.
    D: The one on the wall has someone who retired.
    A: I'll redo it today, with dates against any changes.
    C: For the record, I've been countersigning for {owner}.
    B: I noticed that. Did {he} make a mistake on something?
    C: Everything I've checked has been fine.
    A: I only need to get the entry right.
  - |
    A: I'm planning cover for {crunch}. Each shift needs one person who can give final approval.
    C: I can be that person on {weekday}.
    B: I've done the course but I'm still waiting for my login.
    C: I chased that this morning. They say soon.
    A: "Soon" is doing a lot of work in this plan.
    B: Can't {owner} anchor the other shifts? {he} has been here longer than most of us.
    A: Not alone, for the time being.
    B: That's a surprise. I'd have put {him} top of the list.
    D: If it ends before the later shifts, the problem solves itself.
  - |
    D: The system won't let me send {papers} to {owner} for approval. {his} name is grayed out.
    C: That's not a fault. You have to pick a second approver along with {him}.
    D: It might have said so, instead of just beeping.
    A: Send them to me for today.
    D: Done. There are [[nine|a dozen|rather a lot]], sorry.
    A: I can't be the fallback for long, with {project} starting.
    C: I could set up a standing deputy, with an expiry date.
    B: Grayed out looks so ominous. Has {he} been demoted?
    A: No, same job. Let me find out what date to use.
  - |
    A: I'd like to station one person at {site} a day a week, to deal with {papers} on the spot.
    B: Alone? With nobody to bother them? I volunteer.
    A: It has to be someone with full approval rights.
    B: I withdraw, sadly.
    C: It would save a lot of back and forth. Things wait days for a signature now.
    D: {owner} lives out that way, and {he} would enjoy it.
    C: {he} couldn't do it solo at present. Everything {he} approves gets a second look.
    B: Really? {he} is the most careful person here. What's that about?
    A: It's for a fixed period. I might simply start the arrangement when it ends.
    D: That seems better than sending two.
  - |
    B: {partner} asked why our last set of {papers} had two names on it.
    A: What did you say?
    B: That we're extremely thorough.
    A: Which is true.
    B: They'd like to know who their single contact for approvals is.
    C: It has always been {owner}, and they'd hate to change.
    A: I could name a stand-in for now and give them a date for {his} return.
    D: I'm willing, if I can get the access sorted.
    C: I'll request it today.
    B: They're bound to ask what happened. I'd quite like to know myself.
  - |
    C: The new approval stamps have come. They're self-inking and [[very satisfying|alarmingly loud|purple]].
    B: Do I get one?
    C: Only people who can release {papers} on their own.
    A: I'm handing them out with the duty roster, one approver for each day.
    D: I'll take {weekday}, and I intend to stamp everything.
    B: There's one left in the box with {owner}'s initials.
    A: That stays in my drawer until {he} is signing solo again.
    B: Confiscated? That sounds like a story.
    C: I'll put a note on it saying when to hand it over.
  - |
    D: I'd like to book a long vacation, and I'm told it depends on approvals cover.
    A: It does. You're the second signature on a lot of {papers}.
    D: I can go whenever. The [[cabin|camper|houseboat]] belongs to my uncle.
    C: We should all have such an uncle.
    C: Most of what you countersign is {owner}'s.
    B: I've wondered about that. It's like seeing the teacher get their homework checked.
    A: Once that ends, I can spare you easily.
    D: Then tell me the day, and I'll leave the morning after.
  - |
    A: Turnaround on {papers} has [[slipped|crept up|doubled]], and I've been asked for a recovery plan.
    B: Is "try harder" a plan?
    A: It was last year's.
    C: I traced a few. They mostly wait in a tray between the first signature and the second.
    B: Why do they need two? Mine don't.
    C: They're the ones that start with {owner}.
    A: That step is temporary, so the graph will mend itself.
    B: Temporary since when? Nobody tells me anything.
    A: I'll assign someone to empty the tray, and mark on the graph where it stops.
stand_in:
  - |
    B: {partner} has called [[twice|three times|all morning]] and I keep saying someone will call back.
    A: What do they want?
    B: A decision about {papers}. They were [[polite|patient|cheerful]] at first.
    C: I'd help, but I don't know the history and they can smell fear.
    B: I tried to put them through to {owner}, and {his} line forwards to nowhere.
    C: {he} handed them to someone outside our team.
    B: {he} gave them up? They send {him} a [[fruit basket|calendar|card]] every year.
    A: I'll get the name, and we'll fix the forwarding.
  - |
    C: I'm reprinting the who-does-what chart, since the old one is mostly arrows.
    D: Can I lose "[[miscellaneous|other duties|odds and ends]]"? It has grown to half my week.
    A: We'll split it. Anything else out of date?
    B: My name is spelled wrong, but I've come to like it.
    C: The box for {partner} says {owner}, crossed out, and then a question mark.
    A: {he} has a stand-in for that. The rest of {his} job is the same.
    B: Was there a falling-out? They seemed so fond of each other.
    C: I'd like a name in there before I laminate.
  - |
    A: The quarterly meeting with {partner} is on {weekday}, and I'm assigning the agenda.
    D: I'll do the numbers for {measure}, as long as nobody asks questions.
    B: I'll do the welcome and the [[coffee|name cards|parking passes]].
    C: That leaves open issues, which is the part with the shouting.
    D: {owner} is so good at that part.
    A: {he} won't be there. Someone has been covering them for {him}.
    B: Really? {he} built that relationship from nothing. Why let it go?
    C: Whoever it is hasn't had an invitation, then.
  - |
    D: An invoice from {partner} has been going around in circles for [[a week|days|two weeks]].
    C: It needs whoever manages them to confirm that we got what we paid for.
    D: I sent it to {owner}, and got an automatic reply with no name in it.
    A: That's unhelpful. Is there a late fee?
    D: From {weekday}.
    B: That automatic reply just says "Not handling this at present." Very unlike {him}.
    A: {he} did arrange cover. It just never made it into the message.
    B: Is {he} being moved to something else?
    A: Let me find the right desk first.
  - |
    B: I've been asked to get a quote from {partner} for {project}. Do I just call them?
    A: Better not. We keep to one voice, or they play us off against each other.
    B: They do that?
    C: They once got three different deadlines out of us in an afternoon.
    D: And picked the latest.
    B: So I go through {owner}.
    A: Normally. {he} has passed them to a stand-in.
    B: I sat next to {him} all week and {he} never said. What brought that on?
    C: You'll want the stand-in copied from the start.
  - |
    C: {partner} is setting up a new portal and will give us exactly one login.
    B: One? Do they ration them?
    C: It goes to our named contact, with a code sent to that person's phone.
    A: Then it has to be whoever does the work day to day.
    D: Changing it later takes a form and, I believe, a notary.
    C: They've prefilled {owner}.
    A: That was right until recently. Someone else has it for now.
    B: For now? Is {he} going somewhere?
    C: Best get it right first time.
  - |
    C: Somebody I didn't recognize was showing people from {partner} around {spot} yesterday.
    B: With a badge, I hope.
    C: With a badge and a [[clipboard|very good coat|box of doughnuts]]. They seemed to know everything.
    C: It turns out that's the person who's covering for {owner}.
    A: I need to give them some of the follow-up jobs, and I'm ashamed to say I've lost the name.
    B: Why does {owner} need covering? {he} was here last week, looking perfectly employed.
    A: It's only that one account.
    D: Find out before one of us has to say "hello, you".
  - |
    A: I'm listing who to call for what during {crunch}, so that nobody calls me.
    B: Put me down for [[lost keys|jammed printers|snacks]]. I know my level.
    D: I'll take anything to do with {site}.
    C: We need a line for {partner}. Something always goes wrong at their end.
    B: {owner}, obviously. {he} has their cell numbers by heart.
    C: {he} asked to be taken off that, and found a replacement personally.
    B: Asked to? I thought you'd have to pry it from {his} hands.
    A: One more name and the list is done.
