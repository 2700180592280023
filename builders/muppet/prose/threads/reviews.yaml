review_moved:
  - |
    A: Review invitations have gone out. Please accept yours, even if only with a sigh.
    D: Accepted. Is the self-assessment the same form as last year?
    A: Shorter. They dropped the question about [[your personal brand|where you see yourself in a decade]].
    B: Mine clashes with my turn on {post}.
    A: I'll move you to {weekday}.
    --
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
    --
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
    --
    C: The panel does need a list of deferrals, so it can hold some budget back.
    D: I hope {owner} doesn't lose out. {he} carried us through {crunch} last time.
    B: {owner} deferred? What for?
    A: {he} won't lose out, provided I get the paperwork right.
lower_target:
  - |
    A: The figures for {measure} are in, ahead of reviews. As a team we're [[just above|a whisker under|right on]] plan.
    D: Even with the week the system was down?
    A: Even with that, so well done.
    B: Does the chart have to show names? Mine has a dent where my vacation was.
    C: Leave gets taken out before anyone is rated.
    --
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
    --
    D: Thanks. The raw numbers can be pretty unfair.
    A: They'd be most unfair to {owner}, whose goal was changed partway through.
    B: I did wonder. {he} has seemed slower lately, and I didn't like to ask.
    A: I want the right figure in front of me when they raise it.
  - |
    B: Question about the team bonus. Is it on the total for {measure}, or on each of us hitting our own?
    A: The total, against the sum of everybody's targets.
    B: Then I think the sum is wrong. It's less than headcount times quota.
    D: You checked? I'm impressed and a bit frightened.
    C: It isn't wrong. Not everybody is on the full quota.
    --
    B: The trainees, sure. That doesn't account for all of it.
    A: {owner} has an adjustment as well.
    B: Oh. Any particular reason?
    A: I'll confirm the number, so that the reviews and the bonus use the same one.
questions_ahead:
  - |
    A: We're trying a new review format this year: less form, more conversation.
    D: So we just turn up and talk?
    A: More or less. I bring the questions and your peer feedback, and we go through them together.
    B: I like it. I never read the pack anyway.
    C: Some people do like to prepare, though.
    --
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
    --
    A: The exception is anything about {owner}, which I need sooner.
    D: That's one of mine. How much sooner?
    B: And how come? {he} doesn't strike me as the impatient type.
    A: {he} reads it in advance. I'll check how far.
  - |
    A: A slot has opened up for a review tomorrow. Would anyone like to get theirs done?
    B: Tomorrow? I haven't thought of a single achievement.
    D: You survived {crunch} last year. Lead with that.
    B: I'll keep my own slot, thanks.
    C: It's a shame to waste it, the rest of the calendar is packed.
    --
    B: Give it to {owner}. {he} is always on top of things.
    A: Short notice doesn't work for {him}. {he} has to have the questions first.
    B: Has to? That sounds official.
    A: I'll work out the earliest date I can offer {him} instead.
