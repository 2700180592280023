no_abroad:
  - |
    A: We have funding to send two people to {abroad}.
    B: Economy or the hold?
    A: Economy, with one checked bag. We're not animals.
    D: I'd love to go. I could present what we've done on {project}.
    C: There's a second visit later in the year too, dates to be agreed.
    --
    D: {owner} should be the other one. {he} did half the work.
    B: I said so to {him} and {he} changed the subject. I thought {he} loved traveling.
    A: {he} isn't doing international trips just now. The later visit might work.
    C: I can steer the dates if I know what to aim for.
  - |
    C: The travel agency wants passport details for anyone who may go overseas this year.
    D: Mine has a photo in which I look [[wanted|about twelve|recently shipwrecked]].
    C: They only need the number and the expiry.
    B: Is this for {abroad}? I thought that was canceled.
    A: Postponed. It's back on, and we get to propose the timing.
    --
    C: I've heard from everyone on the shortlist. {owner} replied "not yet".
    B: Mysterious. Lost passport?
    D: It wouldn't be much of a trip without {him}, {he} knows all the people.
    A: Then let's pick the timing around {him}.
  - |
    D: Back from {abroad}. Very useful, and I've left [[chocolate|odd licorice|biscuits]] by the kettle.
    A: Welcome home. What's the headline?
    D: They're well ahead of us on {papers}, and happy to show us how.
    B: So there's a follow-up trip?
    A: There should be, and I'd like someone else to get a turn.
    --
    D: They kept asking after {owner}. They'd expected {him} this time.
    B: So had I. {he} pulled out quite suddenly, didn't {he}?
    C: Fares are much better if we book well ahead.
    A: Then I'll find out what's possible.
near_home:
  - |
    A: I'm sharing out this quarter's visits. There's a map in the team folder with a pin for each.
    B: One of those pins is in a lake.
    A: That's {site}. It's near the lake.
    D: I don't mind the far ones. I get through a lot of [[podcasts|audiobooks|sunflower seeds]].
    C: Anything with an overnight stay needs approval first, remember.
    --
    B: I notice {owner} got all the close ones last time.
    A: {he} has a limit on distance, so that will happen again.
    B: Fine by me, I'd just never heard why.
    A: If I draw the circle on the map, the rest is easy.
  - |
    C: We need a venue for the planning day on {project}. I have a lodge in the hills or a room above a bowling alley.
    D: Lodge.
    B: Lodge, obviously.
    C: The lodge is a long drive, I should say.
    A: Before we fall in love with it, everybody has to be able to get there.
    --
    D: {owner} skipped the last away day, and that one was pretty remote.
    B: I thought {he} just hated trust falls. Is there more to it?
    A: {he} only travels so far at the moment.
    C: Tell me how far and I'll look again.
  - |
    B: {partner} is moving to new premises, and still expects a monthly visit in person.
    A: Moving where?
    B: They haven't chosen. One option is across town and the other is halfway across the state.
    D: That's {owner}'s visit, isn't it?
    A: It is, and {he} is very good at it.
    --
    C: If it's the far one we'd have to reassign it.
    B: Would we? It's only a longer day. {he} used to go all over.
    D: I could take it on, but I'd need a proper handover.
    A: Let's see where the line is before we move anything.
trip_notice:
  - |
    B: {partner} wants someone on the spot at {site} for a couple of nights. They said "as soon as you can".
    A: They always say that. Is anything actually on fire?
    B: No, it's the walkthrough for {project}.
    D: I could go {weekday}, but I only know half of it.
    A: I'd rather send the right person a bit later.
    --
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
    --
    B: I'll put a year and see what happens.
    A: It comes to me for approval, is what happens.
    C: {owner}'s didn't carry over from the old system, and I know it was longer than standard.
    B: So it can be done! I'd love to hear the winning argument.
  - |
    A: A look back at the last trip to {site}: what should we do differently?
    D: Not the hotel by the freight line.
    B: And tell us sooner. I found out with barely time to do laundry.
    A: Both fair. The dates came late and I passed them on later.
    C: We could set a team rule on notice.
    --
    D: {owner} had to drop out altogether, and we missed {him}.
    B: {he} said {he} could have come with more warning. Didn't say what for.
    A: Then the rule should be whatever works for {him}, and we all benefit.
    D: Seconded.
