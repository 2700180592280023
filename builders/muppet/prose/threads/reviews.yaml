review_moved:
  - |
    A: Review invitations have gone out. Please accept yours, even if only with a sigh.
    D: Is the self-assessment the same form as last year?
    A: Shorter. They dropped the question about [[your personal brand|where you see yourself in a decade]].
    B: Mine clashes with my turn on {post}.
    A: I'll move you to {weekday}.
    C: I count one fewer invitation than we have people.
    B: It's {owner}. I was asked for feedback on {him} and then the request was withdrawn.
    A: {his} review has been put back, and I still have to book the new one.
    B: I didn't know that was allowed. Is {he} in some kind of trouble?
  - |
    C: HR's dashboard has us as the only team not fully booked for appraisals.
    B: Is there a prize?
    C: There's a daily reminder, addressed to me.
    D: I did mine this morning. Painless, and we mostly talked about {project}.
    A: Glad to hear it. We're down to a single open line.
    B: Not me, for once.
    A: No, it's {owner}'s, which is deferred rather than late.
    D: Can't the dashboard be told that?
    C: Only if we give it the new date.
    B: Funny, {he} is usually first to get it over with.
  - |
    B: When do we hear about raises? Is it after everybody's review is done?
    A: After the panel meets, which is once this round closes.
    B: So one straggler holds up all of us?
    A: No. Anyone deferred is handled separately.
    D: That's a relief. I've already spent mine on [[a sofa|a kayak|new gutters]].
    C: The panel does need a list of deferrals, so it can hold some budget back.
    C: {owner} is on it, and I'd hate for {him} to lose out. {he} carried us through {crunch} last time.
    B: {owner} deferred? What for?
    A: {he} won't lose out, provided I get the paperwork right.
  - |
    D: I've just had my review and I'm told I "exceed expectations" at {papers}.
    A: You do. Don't let it go to your head.
    B: Now that it's over, can we have the traditional end-of-reviews lunch?
    C: The rule is that it happens after the very last one.
    B: And who's last?
    A: Strictly speaking, {owner}, by some distance.
    D: How much distance? I'm hungry now.
    A: Enough that we should have two lunches.
    B: I support that. But why is {his} so late? We started on the same day.
    A: I have to put it in the calendar anyway, so I'll check.
  - |
    C: Promotion cases go to the committee after reviews. Tell me if you're putting one in.
    B: Do I need to have finished {project} first?
    C: No, but you need a completed review on file.
    A: I'm supporting two cases this time, and maybe a third later.
    D: Is there a later? I thought it was once a year.
    C: There's a catch-up sitting for anyone whose review is off-cycle.
    B: I hope the third is {owner}. {he} has earned it.
    A: No names, but {his} review does happen to be off-cycle.
    B: Did {he} ask for that, or was it done to {him}?
    C: I'd need the date to reserve a place at that sitting.
  - |
    B: I've got a reminder to write feedback for [[five|six]] people by {weekday}. Is that normal?
    A: It's the price of being popular.
    B: Can I drop any?
    A: Send me the names and I'll see.
    B: Sent. I've done the easy ones already.
    C: You can leave {owner}'s for now. That reminder went out by mistake.
    B: Shame, that was going to be a nice one. {he} rescued me during {crunch}.
    A: Keep it. It will be wanted, only later.
    B: Later as in next week, or later as in something's up?
    A: Later as in I need to reset the reminder.
  - |
    C: The outside [[facilitator|coach|assessor]] who sits in on reviews needs all our dates for the contract.
    B: Is that the one who says "say more about that"?
    C: The same. Any day we add later costs double.
    A: Most of us are in the same two weeks, so that's easy.
    C: Don't forget {owner}. {he} is on a different timetable this year.
    B: How does one get on a different timetable? I'd like mine in about a decade.
    A: It was agreed for {him} alone.
    C: That makes one extra day, and the contract needs its date.
  - |
    B: Training budgets get set at reviews, right? I have my eye on a course in [[negotiation|spreadsheets|public speaking]].
    A: They do, and whatever's unclaimed goes back to the pot.
    D: So there might be seconds?
    A: Only once everyone has had a first helping.
    C: Which means after {owner}'s review, and that's been pushed a long way back.
    B: Pushed by whom? {he} had {his} self-assessment done before I'd found the form.
    D: My course closes enrollment at some point, so the date matters.
    A: I'll get it, and you can plan around it.
  - |
    A: I'm changing roles later this year, and I want to finish everyone's review before I hand over.
    B: You're leaving us?
    A: I'm moving one corridor. You'll cope.
    D: It would be strange to be reviewed by somebody who never saw {crunch}.
    B: Is the handover date yours to pick?
    A: It is, so I'll pick the day after the last review, which is {owner}'s.
    B: I thought we were all done this month. Why is {he} on {his} own?
    A: It was moved, and I've mislaid the new date.
lower_target:
  - |
    A: The figures for {measure} are in, ahead of reviews. As a team we're [[just above|a whisker under|right on]] plan.
    D: Even with the week the system was down?
    A: Even with that, so well done.
    B: Does the chart have to show names? Mine has a dent where my vacation was.
    C: Leave gets taken out before anyone is rated.
    B: {owner}'s bar is a lot shorter than usual, and I don't think {he} has been away.
    A: The chart uses the standard target for everybody, and {he} has an adjusted one.
    B: Ah. I didn't know we had those.
    A: I'll correct it before it goes to the panel.
  - |
    C: Calibration is on {weekday}. Ratings are due the night before.
    B: Remind me what calibration is?
    C: Managers in a room, making sure "good" means the same thing everywhere.
    D: Will they count work on {project}? None of it shows up under {measure}.
    A: I'm adding a paragraph for each person to cover just that.
    D: Thanks. The raw numbers can be pretty unfair.
    A: They'd be most unfair to {owner}, whose goal was changed partway through.
    B: I did wonder. {he} has seemed slower lately, and I didn't like to ask.
    A: I want the right figure in front of me when they raise it.
  - |
    B: Question about the team bonus. Is it on the total for {measure}, or on each of us hitting our own?
    A: The total, against the sum of everybody's targets.
    B: Then I think the sum is wrong. It's less than headcount times quota.
    A: You checked? I'm impressed and a bit frightened.
    C: It isn't wrong, though. Not everybody is on the full quota.
    B: The trainees, sure. That doesn't account for all of it.
    A: {owner} has an adjustment as well.
    B: Oh. Any particular reason?
    A: I'll confirm the number, so that the reviews and the bonus use the same one.
  - |
    C: The new dashboard for {measure} is live, with a traffic light for each of us.
    B: I'm amber. I've never felt so seen.
    C: Amber is within a hair of target, it's fine.
    D: Will these lights be used in reviews?
    A: As a starting point, so I want them to be correct.
    B: Then somebody should look at {owner}'s. It's bright red, where everyone can see.
    A: That's wrong. {he} is meeting the target {he} was given.
    C: I loaded the same one for everybody. I can override it.
    B: {he} has a different one? Is {he} part time now?
    A: Same job, different number.
  - |
    A: As part of reviews, we're setting next cycle's goals for {measure}.
    B: Let me guess: the same, plus a bit.
    A: The same, actually. I argued.
    D: Thank you. With {project} on top, a bit more would have hurt.
    C: The team total still has to add up, so any reductions get shared around.
    B: Are there reductions?
    A: One that carries over, for {owner}.
    B: So I'm doing some of {his}. I don't object, but it would be nice to know the cause I'm donating to.
    C: Spread over all of us it's very little.
    A: I'll work out just how little.
  - |
    B: I'm writing peer feedback for {owner} and I'm stuck on the box marked "productivity".
    A: What's the difficulty?
    B: The quality is superb. There's just less of it than last year.
    C: You're only meant to comment against what was agreed with the person.
    B: And I don't know what was agreed.
    A: That's fair. It isn't the standard number.
    B: I'd hate to mark {him} down for something that was approved.
    A: So would I, and I'm writing the summary.
    B: Should I put something about circumstances? Are there circumstances?
    A: Hold off until I've checked.
  - |
    C: The [[leaderboard|scoreboard|ranking]] for {measure} is going up on the big screen by {spot}.
    B: Must it?
    C: It shows progress toward your own goal, so it's meant to be kind.
    D: Last time it played a trumpet when you got there.
    A: It feeds the reviews too, so please check your line.
    B: {owner} will never hear the trumpet at this rate.
    A: {he} would, if the screen had {his} real goal.
    B: There are real goals and pretend ones? How did {he} get a smaller one?
    C: Once we have the percentage, I'll fix it.
  - |
    C: HR's tool has put someone on our team on an automatic improvement plan.
    B: It has done what?
    C: Anyone under target for two months running. It sends a [[workbook|video|motivational PDF]].
    B: Is it me? I'd like to hear it from a person.
    A: It's not you. It's {owner}, and it's a mistake. {he} is ahead of what we agreed.
    B: Agreed? So the slowdown is on purpose?
    C: I can cancel the plan if I enter the adjustment before reviews open.
    A: It has to be done before {he} sees the thing.
  - |
    A: I'm nominating people for the [[annual|quarterly|company]] awards along with the reviews.
    B: Is the prize still a [[mug|parking space|glass pyramid]]?
    A: And lunch with a director.
    B: So there's a downside.
    C: Nominees need to have beaten their target for {measure}.
    C: I'd put {owner} forward, for rescuing {project}.
    B: So would I, but {his} numbers are way down. I've been wondering what happened.
    A: Against {his} own target {he} may well be over the line.
    C: It's a quick sum, once we have the figure.
questions_ahead:
  - |
    A: We're trying a new review format this year: less form, more conversation.
    D: So we just turn up and talk?
    A: More or less. I bring the questions and your peer feedback, and we go through them together.
    B: I like it. I never read the pack anyway.
    C: Some people do like to prepare, though.
    D: {owner}, for one. {he} came to the last one with index cards.
    A: {he} gets the material early. That's agreed and it stays.
    B: Isn't that a bit like seeing the test beforehand? What's the thinking?
    A: Anyone can ask for the same. I just have to get {his} out on time.
  - |
    C: Peer feedback is trickling in. About half of you still owe me some.
    B: Would "good at {papers}, steals pens" be enough?
    C: One example of each, please.
    D: What's the real deadline, as opposed to the official one?
    A: For most people, the night before their meeting.
    A: The exception is anything about {owner}, which I need sooner.
    D: That's one of mine. How much sooner?
    B: And how come? {he} doesn't strike me as the impatient type.
    A: {he} reads it in advance. I'll check how far.
  - |
    A: A slot has opened up for a review tomorrow. Would anyone like to get theirs done?
    B: Tomorrow? I haven't thought of a single achievement.
    C: You survived {crunch} last year. Lead with that.
    B: I'll keep my own slot, thanks.
    C: It's a shame to waste it, the rest of the calendar is packed.
    B: Give it to {owner}. {he} is always on top of things.
    A: Short notice doesn't work for {him}. {he} has to have the questions first.
    B: Has to? That sounds official.
    A: I'll work out the earliest date I can offer {him} instead.
  - |
    C: HR has rewritten the review questions again. The new set should reach us any day.
    B: What was wrong with the old ones?
    C: They didn't contain the word "journey".
    A: The meetings start on {weekday} whether we have them or not.
    D: I'm happy to improvise.
    A: Good, because you're first.
    C: The delay does matter for {owner}. {his} meeting can't happen until {he} has had them for a while.
    B: Why not? It's only a chat.
    A: It's what we agreed with {him}, so I may have to move the slot.
    D: Swap {him} with someone at the end, then.
  - |
    A: This year a manager from {site} will sit in on reviews, to keep me honest.
    B: Will they ask things too?
    A: A few, mostly about {project}.
    D: Off the cuff? I go blank with strangers.
    A: They're friendly, and I'll be there.
    C: They've asked whether anyone has adjustments they should follow.
    A: The only one who has is {owner}, who gets every question beforehand.
    B: Every one? I'd love that. How did {he} swing it?
    C: So our guest needs a deadline for sending theirs.
    A: I'd better give them the right one.
  - |
    D: Feedback on last year's reviews, since you asked: mine felt rushed.
    A: It was, and I'm sorry. I've made them all longer.
    B: And I got my written comments as I sat down, and read them while you watched.
    A: That can't have been comfortable.
    B: I've had better minutes.
    D: Couldn't everything go out ahead, for everybody?
    A: It already does for {owner}, and {he} says it makes all the difference.
    B: Oh? What made {him} ask?
    C: Then let's copy whatever lead time {he} has.
    D: That gets my vote.
  - |
    C: The review software now [[releases|unlocks|reveals]] the questions on a timer.
    B: Like a bank vault.
    C: By default they open an hour before your meeting.
    D: That's about fifty minutes more than I'll use.
    A: I can set it person by person, if I do it before the cycle starts.
    C: {owner}'s will need changing. An hour is no good to {him}.
    B: What does {he} do with them, have them translated?
    A: {he} prepares, and it's in {his} agreement.
    C: The box takes a whole number of days.
  - |
    A: I'm away at {site} right up to review week, so I'm writing everything early.
    B: Early enough that my recent triumph won't be in it?
    A: Which triumph?
    B: It's planned for {weekday}.
    D: I can send the packs out for you while you're gone, if you leave me dates.
    A: They all go the day before, except {owner}'s.
    B: I saw {him} with last year's, covered in highlighter. Is {he} nervous about something?
    A: {he} likes to be ready. That pack needs its own reminder.
  - |
    D: Are we really doing a case study in the reviews this year?
    A: A short one. "What would you do if {partner} canceled everything."
    B: Cheer, then panic.
    A: You may want to expand on that.
    C: It's meant to be unseen, so that nobody over-rehearses.
    A: With one exception. {owner} sees all of {his} material ahead, and that includes this.
    B: Then I'm sitting next to {him} at lunch. How come, though?
    C: {he} will get a different case, so I need to know how soon to write it.
review_room:
  - |
    C: I've booked the [[glass|corner|top-floor]] room for all of review week.
    B: The fishbowl? Everyone can watch you receive feedback.
    C: It was that or the one with the [[broken blind|ping-pong table|smell]].
    D: I'll practice a neutral face.
    A: One change, please. {owner}'s has to be somewhere else.
    B: Can mine be somewhere else? What did {he} say to get out of it?
    A: There's a particular room that was agreed for {him}.
    C: I'll need the number before someone else grabs it.
  - |
    C: Facilities is repainting the meeting rooms, one floor at a time.
    B: What color?
    C: It's called [[Morning Mist|Quiet Pebble|Oat]]. It's gray.
    A: That runs straight through our reviews.
    C: They'll work around any room we really can't do without.
    A: Most of us can meet anywhere. {owner} can't.
    B: A lucky room? I didn't have {him} down as superstitious.
    C: If we say which room, the painters will leave it for last.
  - |
    A: The reviewer from head office has asked for a schedule with rooms on it.
    B: Can't they stay put and have us brought in, like a dentist?
    A: That's the plan, nearly.
    D: They got lost last year and reviewed someone from [[payroll|catering|another company]].
    C: I'll draw a map.
    A: They'll have to move once, for {owner}.
    B: The mountain goes to {owner}. Is there a reason?
    C: One arrow on the map, then. Pointing where?
  - |
    B: Could we do reviews as walks this year? I read that it makes people honest.
    A: That's what worries me.
    D: I'd take the cafe. It's hard to be criticized while holding a [[muffin|milkshake|croissant]].
    A: All right, pick your own venue, within reason.
    C: Send me choices by {weekday} and I'll put them in the invitations.
    C: {owner} has just written "the usual, as arranged".
    B: Indoors, when {he} could have the park? What's so special about it?
    A: It suits {him}. I only have to remember which it is.
  - |
    C: The booking system [[crashed|was upgraded|reset itself]] overnight and dropped every reservation.
    D: Including review week?
    C: Including everything. It's a land rush. Sales has already taken a whole floor.
    B: I can go and sit in one and look immovable.
    A: Grab any room with a door for most of them.
    A: The only one that has to be exact is {owner}'s.
    B: Why exact? They all have the same table.
    C: Quickly, then, they're going as I type.
  - |
    D: My review was in the basement, next to the [[boiler|compactor|band practice]]. I agreed to several things I didn't catch.
    A: I'm sorry. We'll go over it again somewhere civilized.
    B: Is mine down there?
    A: Not anymore. I'm rebooking the rest today.
    C: {owner}'s was never down there. {he} has a room written into {his} file.
    B: Written in! Like a rock star. What else is on the list?
    A: Just the room, and I don't want to overwrite it by accident.
    D: If it's a nice one, I'll have it after {him}.
  - |
    A: Reviews will have a note-taker this year, so that I can look at you and not my keyboard.
    B: I preferred it when you looked at the keyboard.
    C: That makes three chairs, and some of the small rooms only fit two.
    D: I could stand. It might speed things up.
    A: Nobody is standing. We'll check each booking.
    C: I can swap all of them to bigger rooms, except {owner}'s, which is marked "do not move".
    B: Ominous. Marked by whom?
    A: If it's tight we'll carry in a stool. Let me see which room it is.
  - |
    C: We're giving up some of our meeting rooms to save on rent, and I've been asked which we'd miss.
    B: The one with the good [[sofa|view|whiteboard]].
    C: They mean for business purposes.
    B: I do my best business on that sofa.
    A: Whatever goes, it can't be before reviews are finished.
    C: And we have to keep the one {owner} uses for {his}.
    B: Have to? I thought {he} just liked the walk.
    A: It's a commitment we made, so it goes top of the list.
