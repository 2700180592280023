no_abroad:
  - |
    A: We have funding to send two people to {abroad}.
    B: Economy or the hold?
    A: Economy, with one checked bag. We're not animals.
    D: I'd love to go. I could present what we've done on {project}.
    C: There's a second visit later in the year too, dates to be agreed.
    C: {owner} should be the other one. {he} did half the work.
    B: I said so to {him} and {he} changed the subject. I thought {he} loved traveling.
    A: {he} isn't doing international trips just now. The later visit might work.
    C: I can steer the dates if I know what to aim for.
  - |
    C: The travel agency wants passport details for anyone who may go overseas this year.
    D: Mine has a photo in which I look [[wanted|about twelve|recently shipwrecked]].
    C: They only need the number and the expiry.
    B: Is this for {abroad}? I thought that was canceled.
    A: Postponed. It's back on, and we get to propose the timing.
    C: I've heard from everyone on the shortlist. {owner} replied "not yet".
    B: Mysterious. Lost passport?
    C: It wouldn't be much of a trip without {him}, {he} knows all the people.
    A: Then let's pick the timing around {him}.
  - |
    D: Back from {abroad}. Very useful, and I've left [[chocolate|odd licorice|cookies]] in the kitchen.
    A: Welcome home. What's the headline?
    D: They're well ahead of us on {papers}, and happy to show us how.
    B: Will there be a follow-up trip?
    A: There should be, and I'd like someone else to get a turn.
    D: They kept asking after {owner}. They'd expected {him} this time.
    B: {he} pulled out quite suddenly, didn't {he}?
    C: Fares are much better if we book well ahead.
    A: Then I'll find out what's possible.
  - |
    B: Our talk on {project} has been accepted for the visit to {abroad}!
    A: That's terrific. Congratulations.
    B: They've offered a choice of dates, spread across the year.
    C: The budget will stretch to both authors.
    B: I've never presented to more than six people, so I want my co-author there.
    A: That's {owner}, isn't it?
    B: Yes. I told {him} the news and {he} was delighted, and then sort of deflated.
    A: {he} can't go overseas for the time being.
    B: Oh no. Is it flying? Is it me?
    A: Let's see if one of the later dates works.
  - |
    C: Our travel insurance is being renewed, and international cover is now priced by the person and the day.
    B: Who thinks of these things?
    C: Someone with a yacht.
    A: So we should only cover people for the periods they might really go.
    D: I'm down for {abroad}, and nothing after that.
    A: Noted. That leaves our most frequent flyer.
    B: {owner}? {his} suitcase hasn't been under the desk in ages.
    A: {he} is staying in the country for a while, then picking it up again.
    B: I did wonder. {he} used to send such good postcards.
    C: With a starting date, I can get the quote.
  - |
    A: We've been asked to lend someone to {abroad} for a couple of weeks.
    B: Is it a nice couple of weeks or a terrible one?
    A: Mostly explaining how we handle {papers}, with dinners.
    D: I'd go, but I'm needed here for {crunch}.
    C: They're flexible on timing, as long as it's this side of next year's budget.
    B: {owner} speaks some of the language, you know.
    A: I do, and {he} was my first thought. {he} said it would have to wait.
    B: Wait for what? I'd be at the airport already.
    D: If it waits long enough, I could go along too.
    A: One thing at a time.
  - |
    C: The [[vaccination|travel health|security]] briefing for overseas trips is only valid for a few months.
    D: So if I take it now and go next year, I take it again?
    C: With the same slides.
    A: Then let's time it person by person. Who's down for {abroad}?
    B: Me, and I've already bought a phrase book.
    C: {owner} was, but {he} has dropped to a later trip.
    B: {he} lent me {his} plug adapter and said {he} wouldn't be needing it. It was quite poignant.
    A: {he} will need it again. I'll book {his} briefing for just before.
  - |
    C: The airline credit from the canceled trip to {abroad} is about to expire.
    B: How much is it?
    C: Enough for one international ticket, and it's locked to the original passenger.
    A: We can book now and fly any time in the next year.
    B: Who's the lucky passenger?
    C: {owner}.
    B: Wasn't it {owner} who canceled? I never got the story.
    A: {he} can't cross a border yet, so the flight has to be after {he} can.
    C: Changes cost more than the credit, so let's be sure.
  - |
    A: Our hosts for {abroad} have proposed a swap: one of theirs comes here, one of ours goes there.
    B: Do we get to keep theirs if we like them?
    A: It's two weeks, and then everybody goes home.
    C: Both halves have to happen at once, because they share a desk and an apartment.
    C: {owner} has wanted this for years.
    B: And yet {he} didn't put {his} name in. I checked twice.
    A: {he} would go if it were late enough.
    C: They're waiting for us to suggest a start.
near_home:
  - |
    A: I'm sharing out this quarter's visits. There's a map in the team folder with a pin for each.
    B: One of those pins is in a lake.
    A: That's {site}. It's near the lake.
    D: I don't mind the far ones. I get through a lot of [[podcasts|audiobooks|sunflower seeds]].
    C: Anything with an overnight stay needs approval first, remember.
    B: I notice {owner} got all the close ones last time.
    A: {he} has a limit on distance, so that will happen again.
    B: Fine by me, I'd just never heard why.
    A: If I draw the circle on the map, the rest is easy.
  - |
    C: We need a venue for the planning day on {project}. I have a lodge in the hills or a room above a bowling alley.
    D: Lodge.
    B: Obviously the lodge.
    C: The lodge is a long drive, I should say.
    A: Before we fall in love with it, everybody has to be able to get there.
    C: {owner} skipped the last away day, and that one was pretty remote.
    B: I thought {he} just hated trust falls. Is there more to it?
    A: {he} only travels so far at the moment.
    C: I'll look again once we know how far.
  - |
    B: {partner} is moving to new premises, and still expects a monthly visit in person.
    A: Moving where?
    B: They haven't chosen. One option is across town and the other is halfway across the state.
    D: That's {owner}'s visit, isn't it?
    A: It is, and {he} is very good at it.
    C: If it's the far one we'd have to reassign it.
    B: Would we? It's only a longer day. {he} used to go all over.
    D: I could take it on, but I'd need a proper handover.
    A: Let's see where the line is before we move anything.
  - |
    C: The refresher course is running in several towns this year. Pick whichever suits.
    D: Is one of them by the sea?
    C: One is near a reservoir.
    D: I'll take that. Is it a full day?
    C: Yes, and the far ones come with a hotel.
    A: I'm booking everyone's travel in one go, so choose by {weekday}.
    B: {owner} asked me which was nearest, and didn't seem to like the answer.
    A: It may be outside {his} range. If so I'll ask for a session here.
    B: {he} has a range? Like an electric car?
    A: I'll need the number to make the case.
  - |
    A: The territories are being redrawn, now that we look after {site} as well.
    D: Please don't give me anything over the mountain.
    A: Somebody has to have it.
    D: Then I want the good car.
    A: That can be arranged.
    C: I've tried to give everybody about the same time on the road.
    B: {owner}'s patch is the size of a postage stamp.
    C: It has more stops in it, so it evens out.
    A: And it has to stay close to where {he} lives. I'm not sure the far corner does.
    B: Has to? I didn't know that was something we could ask for.
  - |
    D: I'm stranded at {away}. The last train was canceled and I'm in a motel with a view of a tire shop.
    A: Oh no. Put it all on expenses, dinner included.
    D: Dinner was from a machine, but thank you.
    C: That's the second time on that line. We should rethink who goes out there.
    A: I'm going to share the long trips among more people.
    B: Good. {owner} hasn't done one in months, for a start.
    A: {he} can't go that far, and certainly can't risk being stuck.
    B: What would happen if {he} were?
    C: {he} might take some of the middle-distance ones and free up others.
    A: That depends where the limit falls.
  - |
    C: The pool car is now electric, and I've made a list of which trips it can do on one charge.
    D: Does it reach {site}?
    C: Downhill, with the heater off.
    A: I'd like to give it to whoever does only short runs, and rent for the rest.
    C: That means {owner}, who never goes far these days.
    B: {he} used to collect motel key cards. What clipped {his} wings?
    A: If {his} limit is inside the car's, it's a perfect match.
    C: I have the car's number. I just need {his}.
  - |
    B: We've been invited to [[judge|speak at|staff a table at]] career fairs in [[six|seven|eight]] different towns.
    A: Good, we need the applicants. I'd like everyone to do one.
    D: I'll take the one with the [[pie shop|hot springs|outlet mall]].
    C: I've sorted them by mileage. The last is practically in another climate.
    B: Give {owner} the far one, {he} grew up around there.
    A: {he} can't go that far at present.
    B: Not even for home cooking? Something's up.
    C: I'll draw a line across the list at {his} limit.
  - |
    A: The emergency plan says that if this building closes, we work from a backup location.
    B: Which is where?
    A: That's today's question. There are three candidates, none of them glamorous.
    D: One is a former [[carpet showroom|roller rink|furniture outlet]]. I vote for that.
    C: It's also the farthest by a long way.
    A: Anyone who can't travel there would need a laptop and a different plan.
    C: Which might be {owner}, depending on the miles.
    B: Even in an emergency? That's a serious tether.
    A: Let's measure before we decide.
trip_notice:
  - |
    B: {partner} wants someone on the spot at {away} for a couple of nights. They said "as soon as you can".
    A: They always say that. Is anything actually on fire?
    B: No, it's the walkthrough for {project}.
    D: I could go {weekday}, but I only know half of it.
    A: I'd rather send the right person a bit later.
    D: That's {owner}, then.
    C: {he} does travel, but not at the drop of a hat.
    B: It's one small suitcase. What takes the time?
    A: I'll get a date that I can offer them.
  - |
    C: We're switching to a new travel booking tool. Everyone needs a profile.
    D: Does it still try to route me through [[three airports|another time zone]] to save a few dollars?
    C: Only if you let it.
    B: What's this field called "minimum lead time"?
    A: How much warning you need before a trip. Most people can leave it alone.
    B: I'll put a year and see what happens.
    A: It comes to me for approval, is what happens.
    C: {owner}'s didn't carry over from the old system, and I know it was longer than standard.
    B: So it can be done! I'd love to hear the winning argument.
  - |
    A: A look back at the last trip to {away}: what should we do differently?
    D: Not the hotel by the freight line.
    B: And tell us sooner. I found out with barely time to do laundry.
    A: Both fair. The dates came late and I passed them on later.
    C: We could set a team rule on notice.
    C: {owner} had to drop out altogether, and we missed {him}.
    B: {he} said {he} could have come with more warning. Didn't say what for.
    A: Then the rule should be whatever works for {him}, and we all benefit.
    D: Seconded.
  - |
    C: There's a seat sale on, so if we know our trips for the year I can save us a fortune.
    B: I don't know what I'm having for lunch.
    A: We do know about the quarterly stay at {away}.
    D: Those dates always slip, though.
    A: They do, and then we rebook at the last minute.
    C: Which is exactly what costs the money.
    A: It also knocks {owner} out, since {he} can't move a trip at short notice.
    B: Is that why {he} missed the last one? I thought {he} had a cold.
    A: I'm going to set a freeze date, after which nothing moves.
    D: Base it on what {he} needs, then.
  - |
    A: We need a standby list for call-outs that involve a night away.
    B: How much warning would standby people get?
    A: Sometimes a day. There's an allowance for it.
    B: For an allowance I can keep a toothbrush in my bag.
    C: There's a second list for planned trips, like the ones for {project}.
    D: I can be on both.
    C: {owner} has asked to be on the planned list only.
    B: {he} used to be the one who'd leave at an hour's notice. What tied {him} down?
    A: Planned is still a big help. I have to define "planned", that's all.
    D: Ask {him}, it's {his} list.
  - |
    B: {partner} has invited us to their annual get-together. Two nights, with a boat.
    C: When?
    B: They'll confirm "nearer the time".
    A: That's no good. How much nearer?
    B: Last year it was the week before.
    C: They'd probably commit sooner if we gave them a deadline.
    A: They particularly want {owner} there, so we have some leverage.
    B: {he} told me {he} would need to "set a lot of things up" first. It sounded like a moon landing.
    A: Then {his} notice is our deadline.
    D: I'll pass it on as soon as you have it.
  - |
    D: The opening at {away} keeps moving. It's had [[three|four|five]] dates so far.
    B: I've packed and unpacked so often that the cat has stopped reacting.
    A: I've told them the next date is final, or we're not coming.
    C: They've asked how late they can leave it to tell us.
    A: That's set by whoever needs the most warning.
    C: That's {owner}, by a distance.
    B: I can be ready in a day. What does {he} have that I don't?
    C: When we have the number, I'll put it in bold.
  - |
    C: There's a waiting list for the residential course on {papers}, and places come up when people drop out.
    B: How suddenly?
    C: Sometimes the night before. You can tell them not to call below a certain notice.
    B: They can call me at the station.
    A: I'm putting three of us on it.
    D: Is {owner} one? {he} has asked about it for ages.
    A: Yes, but a last-minute place would be wasted on {him}.
    B: {he} turned down a free weekend at my cabin for the same reason. Whatever the reason is.
    C: I'll fill in {his} minimum, then.
  - |
    A: Approvals for travel now need two directors, and they take their time.
    D: My last one came through while I was on the train home.
    A: So I'm working backward to see when requests have to go in.
    B: Can't we go first and apologize later?
    C: That's how we got two directors.
    A: For {owner} I have to add {his} own notice on top, since {he} can't start arranging until it's approved.
    B: Arranging what? It's a night near {away}, not an expedition.
    C: I'll add a row to the calculator for {him}.
own_hotel:
  - |
    C: We've negotiated a group rate at the big hotel by {away}. Breakfast is included.
    B: Is that the one with the [[waffle machine|carpet that hums|indoor fountain]]?
    C: The very same. I need a rooming list by {weekday}.
    D: Anywhere away from the ice machine, please.
    A: Leave {owner} off it. {he} stays somewhere else.
    B: Somewhere nicer? Is it something we said?
    A: It's approved, and it costs about the same.
    C: That one needs a separate booking, once we know where.
  - |
    D: Finance has [[queried|bounced|circled]] our last trip, because there were two hotels on one claim.
    B: I only slept in one, I swear.
    A: It's legitimate. There's an exception on file.
    D: They say the exception names a hotel, and they want next month's booking to match it.
    C: That's {owner}'s.
    B: I did wonder where {he} went after dinner. {he} just waved and turned left.
    A: I'm booking the next trip now, so let's make it match.
    D: To the letter, please. They have a ruler.
  - |
    A: A minibus will collect us each morning of the visit to {away}.
    B: How early is morning?
    A: Early enough that I won't be taking questions.
    C: The driver wants the pickup points in advance, and won't improvise.
    D: Aren't we all in one place?
    C: All but {owner}.
    B: Again? {he} misses the best part, which is me at the breakfast buffet. Why the exile?
    A: It's one extra stop. I'll get the name for the driver.
  - |
    B: There's a [[tractor show|dog show|marching band contest]] near {away} the same week as us, and rooms are vanishing.
    A: How bad is it?
    B: I've been offered a yurt.
    D: A yurt isn't the worst idea.
    D: I can hold rooms in a few places until tonight, no deposit.
    A: Scatter us wherever you can, but do {owner} first. Only one hotel works for {him}.
    B: Only one in the whole town? That's loyalty.
    C: If it's full we'll have to move the trip, so we need the name quickly.
  - |
    C: The travel agency is trimming our approved hotels down to a short list.
    D: Can we lose the one where the window opened onto another window?
    C: Gone. Anything that fewer than three people use is going too, unless we object.
    B: Harsh but fair.
    A: Then I object on behalf of {owner}, who is the only guest at {his}.
    B: Couldn't {he} learn to love a chain, like the rest of us?
    A: Not in this case.
    C: Objections need the hotel's name, and they close on {weekday}.
  - |
    D: I'm sending the display materials for {project} ahead, so that we don't have to carry them.
    A: Good. Address them to whoever arrives first.
    D: That's {owner}, the night before.
    B: The usual hotel has a big storeroom.
    C: {he} won't be at the usual hotel.
    B: Since when? {he} had a favorite armchair there.
    A: I still have to make {his} reservation, so I'll check where.
    D: The label's in the printer, whenever you're ready.
  - |
    A: For the overnight at {away}, I have to file a sheet saying where everybody sleeps.
    B: That's rather intimate.
    A: It's in case of fire, flood or {partner}.
    C: We added it after somebody was left behind at a [[rest stop|motel|train station]].
    D: I had a lovely time, for the record.
    C: The sheet has one address for the team and a blank beside {owner}.
    B: Does {he} have family out there or something?
    A: It's a hotel, just not ours.
  - |
    B: {partner} has offered to put us up in their guest house for the next visit. Free!
    A: What's wrong with it?
    B: Nothing. It's a converted [[mill|barn|lighthouse]], miles from anywhere, with bunks.
    A: The budget says yes. I'll accept for most of us.
    D: Does that include {owner}?
    A: No, {he} keeps {his} regular booking.
    B: They'll be hurt. Is it the bunks?
    C: They've offered to pay for that too, if we say which hotel.
