background:
  job:
    tables:
      job_title; trade; income; qualification; current_course; work_achievement; duty: |
        dental hygienist / hygienist; Dental; $<68100-88900>; oral health science; [[periodontology|pharmacology]]; fluoride campaign / fluoride; calming nervous patients
        paralegal; Law Group; $<52100-71900>; political science; [[constitutional history|electronic discovery]]; archive digitization; chasing signatures
        software developer; Systems; $<92100-128900>; mathematics; [[compiler design|cryptography]]; database migration; reviewing other people's code
        warehouse supervisor; Freight; $<51100-68900>; business administration; [[operations research|industrial safety]]; forklift safety drive / forklift; juggling the dock schedule
        librarian; Institute; $<50100-66900>; comparative literature; [[digital preservation|paleography]]; catalog overhaul; tracking down odd requests
        payroll specialist; Foods; $<50100-67900>; economics; [[forensic accounting|data visualization]]; timesheet automation; untangling overtime
        graphic designer; Studio; $<53100-78900>; fine arts; [[typography|3D animation]]; museum rebrand / rebrand; arguing about fonts
        civil engineer; Infrastructure; $<82100-118900>; structural mechanics; [[hydrology|urban planning]]; footbridge project / footbridge; walking job sites
        registered nurse; Medical Center; $<74100-102900>; life sciences; [[epidemiology|biostatistics]]; sepsis screening drive / sepsis screening; training new graduates
        claims adjuster; Assurance; $<56100-76900>; sociology; [[meteorology|criminology]]; backlog cleanup; inspecting hail damage
        pastry chef; Hotel; $<49100-64900>; culinary arts; [[food chemistry|entrepreneurship]]; gingerbread village / gingerbread; laminating dough
        lab technician; Diagnostics; $<49100-65900>; microbiology; [[bioinformatics|toxicology]]; centrifuge upgrade / centrifuge; calibrating instruments
        route planner; Coachlines; $<49100-63900>; geography; [[public administration|cartography]]; snow detour plan / detour plan; rerouting drivers
        copywriter; Media; $<55100-81900>; rhetoric; [[consumer psychology|screenwriting]]; billboard campaign / billboard; cutting other people's adjectives
        land surveyor / surveyor; Geomatics; $<61100-86900>; geology; [[remote sensing|trigonometry]]; drone mapping pilot / drone mapping; finding century-old markers
        purchasing agent; Plastics; $<57100-79900>; international relations; [[macroeconomics|negotiation theory]]; supplier consolidation; comparing bids
        optician; Eyewear; $<49100-61900>; marine biology; [[retail marketing|human anatomy]]; showroom redesign; matching frames to faces
        event coordinator; Conference Center; $<49100-66900>; tourism management; [[stagecraft|floristry]]; charity gala / gala; redoing seating charts
        speech pathologist; Rehabilitation; $<72100-96900>; linguistics; [[neuroscience|audiology]]; stuttering workshop; inventing word games
        electrician; Contracting; $<61100-89900>; industrial technology; [[photovoltaics|blueprint reading]]; stadium rewiring; tracing mystery circuits
        actuary; Benefits; $<98100-129900>; probability theory; [[climate science|game theory]]; longevity study; checking assumptions
        museum curator / curator; Foundation; $<54100-74900>; anthropology; [[textile conservation|nonprofit fundraising]]; shipwreck exhibit / shipwreck; writing wall labels
      employer: "[[Brightwater|Calloway|Dovetail|Eastmere|Farrowgate|Gladwyn|Hartwell|Inglenook|Kingfisher|Larkspur|Montclair|Nettleton|Oakhurst|Pendlewick]]"
      job_search: "[[Quillon|Redfern|Silverbirch|Thistledown|Umberline|Valemont|Westerly|Yarrow|Zephyrine|Stonebridge|Ravenscroft|Tamarack]]"
      workplace_trouble; trouble: |
        written warning; [[was given|had to sign]] a(n)
        poor review / poor performance review / bad review; [[is smarting from|disputes]] a(n)
        denied promotion / passed over for promotion; applied to lead the team and was
        union grievance; [[has filed|is named in]] a(n)
        micromanaging / micromanages / micromanagement; [[has clashed with {boss} over|is worn down by {boss}'s]]
        tardiness; [[has been spoken to about|was written up for]]
        demotion / demoted; [[has been threatened with|narrowly escaped]] a(n)
        reprimand / reprimanded; [[received|is appealing]] a formal
    facts:
      employer: |
        {name} [[works at|has been with|is on the staff of|is employed by]] {value} {trade}[[, about <15-45> minutes from home|, a firm of some <40-300> people| and knows nearly everyone there|, out by the airport]].
        [[It has been <2-4> years since|A tip from {friend} is how|A chance meeting is how]] {name} [[joined|came to work at|got hired by]] {value} {trade}.
      job_title: |
        {name} [[is|works as|makes a living as]] a(n) {value} and [[spends much of the day|is especially good at|never tires of|is known for]] {duty}.
        [[As|In {his} job as|Being]] a(n) {value}, {name} [[puts in hours|has become expert at|gets through the week]] {duty}.
      work_achievement: |
        {name} [[was behind|saw through|delivered|took charge of]] the {value} at work [[last year|in the fall|this winter]], [[finishing ahead of schedule|and was thanked in front of everyone|which colleagues still praise|and it came in under budget]].
        The {value} is [[the work {name} is proudest of|{name}'s biggest recent success on the job|what earned {name} a staff award]][[| this year|, after months of effort]].
      workplace_trouble: |
        [[At work|On the job|Under new management|This winter]], {name} {trouble} {value}[[|, and it still stings|, which few coworkers know|, and is keeping notes]].
      job_search: |
        [[Without telling {his} boss|Unknown to anyone at work|On a lunch break|Very quietly]], {name} [[applied to|sent a resume to|had a first interview with]] {value} {trade}[[| and is waiting to hear|, which pays better]].
        {name} [[is in the running for|has a second interview for|was approached about]] a job at {value} {trade} and [[does not want {boss} to find out|has told no colleague|would probably take it]].
    notes: |
      {name} reports to {boss}, who [[communicates in sticky notes|starts every meeting with a riddle|answers email at midnight|keeps a jar of mints|prefers a phone call to a message]].
      {name} [[eats lunch|takes breaks|shares a ride]] with {coworker} [[most days|when their hours line up|on Fridays]], and they [[do the crossword together|rank the vending machine snacks|have a rule against shop talk]].
      {name} [[does {his} best work|thinks most clearly|gets the dull tasks done]] [[before anyone else arrives|right after lunch|in the last hour of the day|once the phones go quiet]] and [[guards that time|plans the day accordingly|wishes others knew it]].
      {name} keeps [[a rubber duck|a spare sweater|a tin of crackers|a postcard of a volcano|a tiny cactus]] at work [[for luck|on a high shelf|where everyone can see it|and would miss it if it went]].
events:
  improvement_plan:
    tables:
      workplace_trouble; trouble: performance improvement plan; [[has been put on|has sixty days to complete]] a
    notes: |
      {name} now [[meets {boss} weekly to go over targets|sends {boss} a daily list of tasks done]] and [[feels sick beforehand|saves a copy of everything]].
      {name} [[missed several deadlines|made two costly slips]] [[in December|over the holidays]] and [[knows it|believes the workload was to blame]].
  coming_layoff:
    tables:
      workplace_trouble; trouble: layoff / laid off / layoffs; [[has been told to expect|has learned {he} is on the list for]] a summer
    notes: |
      {name} has been [[taking personal things home a few at a time|reading the severance policy|asking old colleagues for references]] [[just in case|since hearing the news]].
  harassment_complaint:
    tables:
      workplace_trouble; trouble: harassment / harassed; [[has reported a senior colleague for|has gone to HR about months of]]
    notes: |
      {name} [[has asked to swap shifts|avoids the break room|parks by the side entrance]] while [[the investigation drags on|HR interviews witnesses]].
      {coworker} [[saw what happened to {name}|has offered to back {name} up]] and [[gave a statement|wrote down the dates]].
  whistleblowing:
    tables:
      workplace_trouble; trouble: whistleblower / whistleblowing; [[has been frozen out as|fears being unmasked as]] a
    notes: |
      {name} [[noticed|came across]] [[padded bills|backdated inspection records|doctored expense reports]] last fall and [[sent copies to a regulator|called the ethics line]].
  suspension:
    tables:
      workplace_trouble; trouble: unpaid suspension / suspended without pay / suspended from work; [[served|is contesting]] a week's
    notes: |
      {name} [[lost {his} temper with a client|swore at {boss} in a meeting]] in January and [[has apologized in writing|regrets the words but not the point]].
