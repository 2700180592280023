# Side talk that may cut into any thread at its `--`.
- |
  G: [[Sorry to cut in|Unrelated]], but a [[blue|gray|green]] [[hatchback|pickup|sedan]] outside has its lights on.
  H: [[Oh no|Ugh]], mine. Back in a second.
- |
  H: Side note, there's [[lemon cake|baklava|banana bread|a box of plums]] in the kitchen.
  G: Was. There was.
  H: It's been out for [[ten|five]] minutes!
- |
  G: Off topic: is the [[wifi|intranet|shared drive]] down for everybody?
  H: It blinked, but it's back for me. Try signing in again.
  G: That did it.
- |
  H: Quick one, {partner} just called about {papers}. Who's dealing with that?
  G: Me. Say I'll call back within the hour.
- |
  G: While people are here, has anyone picked up a [[black notebook|steel water bottle|phone charger]]?
  H: There's one by the printer with a [[fox|cactus|rocket]] sticker on it.
  G: That's it, thank you.
- |
  H: Is that alarm real or a test?
  G: A test. Facilities put up a very small sign.
- |
  G: Before I forget, the [[staff survey|benefits form|security training]] closes {weekday}.
  H: Is it the long one?
  G: Shorter than last year's. I did it over one coffee.
  H: Fine, fine.
- |
  H: Sorry, different subject: where did the slides for {project} end up?
  G: Team folder, the file with "final" in its name twice.
- |
  G: PSA, the [[side|back|east]] door badge reader is broken, so go around the front.
  H: That explains the person waving at me through the glass.
- |
  H: Anyone want in on a [[noodle|taco|falafel]] order? Sending it shortly.
  G: Yes please, my usual.
  H: Added.
- |
  G: Interrupting with good news: {partner} sent a thank-you note and named the whole team.
  H: Frame it, that's a first.
- |
  H: Sorry, is the [[big|corner|upstairs]] meeting room free after lunch?
  G: I have it booked but only need a phone. Take it.
  H: You're a star.
- |
  G: By the way, the new trainee starts {weekday} and needs someone to shadow.
  H: Send them to me, I've got a nicely varied day.
- |
  H: Not to derail, but the ceiling by the [[lockers|stairwell|copier]] is dripping.
  G: Reported. Is there a bucket under it?
  H: There's a wastebasket doing its best.
- |
  G: Tiny thing: the fridge gets emptied tonight, so label anything you love.
  H: The [[mustard|yogurt|hot sauce]] has been here longer than I have. Show some respect.
- |
  H: Did anyone else get an odd email about [[a gift card|resetting a password|an unpaid invoice]]?
  G: It's phishing. Report it and don't click.
  H: Reported. The spelling was a clue.
