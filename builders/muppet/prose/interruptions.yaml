# Side talk that may come between the opener and the thread, where it parts no line from its answer.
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
- |
  G: [[Heads up|Warning|FYI]], the [[window cleaners|painters|carpet fitters]] are [[outside|on our floor|coming through]] today.
  H: That explains the [[ladder|dust sheet|stranger]] [[by|next to|behind]] my chair.
- |
  H: Whose [[lunch|soup|leftover fish]] is [[rotating|smoking|exploding]] in the microwave?
  G: [[Mine|Guilty]], sorry. On my way with a [[cloth|sponge|mop]].
- |
  G: Does anybody have a [[spare|working|clean]] [[extension cord|marker|pair of scissors]]?
  H: [[Second|Bottom|Top]] drawer, under the [[takeout menus|old badges|birthday candles]].
  G: [[Lifesaver|Got it|Perfect]].
- |
  H: There's a [[pigeon|sparrow|squirrel]] in the [[lobby|stairwell|loading area]] and it seems to have plans.
  G: Prop the door and [[back away|don't make eye contact|leave it a route]].
- |
  G: The card for [[our mail carrier|the night cleaner|the departing intern]] is on my desk. Please sign [[today|before you go|something legible]].
  H: Done. I wrote the same thing as [[you|last time|everybody else]].
- |
  H: [[Sorry|Apologies]], has the [[door|copier|wifi]] code changed?
  G: [[This morning|Overnight|Yesterday]]. It's on the [[noticeboard|intranet|back of your badge holder]].
  H: Very secure.
- |
  G: It's [[hailing|pouring|blowing a gale]] out there, if anyone left a [[window|sunroof|skylight]] open.
  H: [[Running|Going|Oh no]]. Carry on without me.
- |
  H: A [[parcel|crate|huge envelope]] has come for "[[the manager|whoever ordered this|the nice one]]".
  G: That's [[my toner|the new signage|our sample pack]]. Leave it in {spot}.
- |
  G: [[Reminder|Last call|Gentle nudge]]: [[raffle|office pool|bake sale]] money is due to me.
  H: Can you [[break a fifty|take coins|wait for payday]]?
  G: I can [[be patient|take an IOU|charge interest]].
- |
  H: Why is it [[freezing|tropical|like a sauna]] in {spot}?
  G: Someone [[taped over|leaned on|reprogrammed]] the thermostat. [[Facilities is|An engineer is|Help is]] on the way.
- |
  G: Who has the [[good|long|heavy-duty]] [[stapler|ladder|flashlight]]?
  H: It went to {site} and [[never came back|started a new life|hasn't written]].
- |
  H: I just [[replied to all|put a thumbs-up|put a dancing penguin]] on a message from the [[director|chief executive|board]].
  G: We saw. It was [[brave|the highlight of my day|well received]].
- |
  G: The coffee machine is [[asking to be descaled|showing an error in German|dispensing only foam]].
  H: Hold both buttons and [[count to five|look away|speak kindly]].
  G: [[Unbelievable|Witchcraft]], that worked.
- |
  H: Is anyone [[driving|heading|going]] to {site} [[later|this afternoon|tomorrow]]? I have [[an envelope|a box of forms|a spare key]] for them.
  G: Put it [[in my tray|on my chair|by my bag]].
- |
  G: [[Small|Minor|Modest]] triumph: the missing folder of {papers} has turned up.
  H: Where?
  G: [[Behind the radiator|Under the plant|Exactly where it should be]].
- |
  H: My screen has gone [[upside down|sideways|entirely green]].
  G: You leaned on the keyboard. I'll [[come over|be there in a minute|send you the shortcut]].
- |
  G: [[Tomorrow|On {weekday}|Next week]] the [[north|staff|rear]] lot is closed for [[resurfacing|line painting|tree work]].
  H: So it's [[the street|the bus|a long walk]] for me. Thanks for the warning.
- |
  H: Somebody's phone is playing [[a samba|birdsong|the same four notes]] in the [[coat rack|locker room|break room]].
  G: That's my reminder to [[drink water|stretch|move the car]]. Sorry.
- |
  G: We need one more for [[trivia|softball|bowling]] on {weekday}. No talent required.
  H: Then I'm [[your person|overqualified|in]].
- |
  H: Did the [[newsletter|bulletin|intranet]] really call us "[[unsung|tireless|plucky]]"?
  G: And used the photo where I'm [[blinking|chewing|half out of frame]].
- |
  G: We're [[out of|down to the last of the|nearly out of]] [[paper towels|envelopes|batteries]]. Ordering now, any requests?
  H: [[Pens that write|Decent tape|The blue sticky notes]], please.
- |
  H: There's a [[student|visitor|sales rep]] at reception asking for someone in "[[operations|the back|charge]]".
  G: [[Early|Mine, I think|That's my visitor]]. I'll go down.
- |
  G: Has anyone been watering the [[fern|rubber plant|fig]]?
  H: [[Daily|Every morning|Faithfully]].
  G: So have I. That [[explains a lot|would be the problem]].
- |
  H: The vending machine gave me two [[granola bars|bags of pretzels|sodas]]. First to [[reply|speak|claim it]] wins.
  G: [[Me|Mine|Claimed]].
- |
  G: My laptop wants to restart in [[two|three|five]] minutes and won't [[negotiate|take no for an answer]].
  H: We'll [[remember you fondly|fill you in|talk slowly]].
- |
  H: Is the [[elevator|side gate|hand dryer]] supposed to make that noise?
  G: No. I've [[logged it|put up a sign|called someone]], so [[steer clear|leave it alone]] for now.
- |
  G: [[Flu shots|Free eye tests|Bike repairs]] are on in the [[lobby|cafeteria|courtyard]], and there's no line.
  H: There's about to be. [[Back shortly|Save my place here]].
- |
  H: How do you spell the name of the new person at {partner}?
  G: Copy it from their signature. I've been wrong [[twice|three ways|all week]].
- |
  G: Whoever [[fixed|oiled|tightened]] the [[squeaky door|wobbly table|dripping faucet]], I owe you.
  H: It took [[one minute|a coin|a folded coaster]]. I've been meaning to for a year.
- |
  H: I've found a [[scarf|set of keys|pair of glasses]] on the [[stairs|windowsill|bench outside]].
  G: Hand it in at [[reception|the front desk|security]], somebody was asking.
- |
  G: The clock in {spot} is [[fast|slow|stuck]] again, so don't trust it.
  H: I [[wondered why the morning flew|have been living by that clock|thought it was a long day]].
- |
  H: Does this chat have to [[ping|chime|buzz]] for every message?
  G: There's a [[bell icon|mute switch|setting]] at the top. Use it [[wisely|sparingly|with my blessing]].
- |
  G: The [[recycling|shredding|scrap]] gets collected in an hour, so [[bring out your boxes|now's your chance|speak now]].
  H: Wait for me, I have [[a year's worth|two armfuls|a small mountain]].
- |
  H: Happy work anniversary to me, [[according to|says]] an automated email.
  G: [[Congratulations|Many more]]. Did it get your name right?
  H: [[Nearly|It called me Employee|Half of it]].
