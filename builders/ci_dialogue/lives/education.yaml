background:
  studies:
    tables:
      student_id: "[[S|U|N|B]]<1-9>#######"
      academic_record: "3.<1-8><1-9>"
      college: "[[Averill|Belmarsh Valley|Corliss|Denholm|Fairlake|Greystone|Holloway|Lakemont|Merriton|Norwick]] College"
    facts:
      qualification: |
        {name} [[earned|finished|completed]] a degree in {value} in {graduation_year}[[|, the first in the family to graduate|, paying {his} way with summer jobs| and still has the textbooks]].
        [[Back in|In the spring of]] {graduation_year}, {name} [[graduated|left a state university|came out of college]] with a degree in {value}.
        {name}'s [[diploma|degree]], [[awarded in|dated|from]] {graduation_year}, is in {value}[[|, a subject {he} picked almost by accident| and hangs in the hallway]].
        {name} [[majored in|studied|spent four years on]] {value} and [[graduated|got {his} degree]] in {graduation_year}.
      current_course: |
        {name} [[is taking|has enrolled in|signed up for|has begun]] a(n) [[evening|part-time|online]] [[course|class]] in {value} at {college} [[that runs through August|that ends in late August|that lasts all spring and summer]][[|, and finds it harder than expected|, hoping it opens doors]].
        [[Until the end of August|All this spring and summer|From now through August]], {name} is studying {value} [[part-time|after work|one night a week]] at {college}.
        {name}'s [[current class|one course this year|part-time course]] at {college}, [[running until late August|which goes on through the summer]], is {value}.
      student_id: |
        {college} [[knows {name} as|has {name} down as|lists {name} as]] student {value}.
        {name} [[logs in to the campus portal with|has a college card bearing|heads each assignment with]] student [[number|ID]] {value}.
        {name}'s student [[number|ID]] at {college}, {value}, [[doubles as a library login|is taped inside a notebook|took a term to memorize]].
      academic_record: |
        {name}'s [[grade point average|GPA]] [[in {his} part-time studies|at {college}|after last term]] [[is|stands at|works out to]] {value}.
        [[Last term's exams|The fall grades|December's results]] [[left {name} with|brought {name} to|gave {name}]] a GPA of {value}.
        {college}'s [[transcript|portal|registrar]] [[credits {name} with|shows {name} with|has {name} at]] a {value} [[GPA|grade point average]].
    notes: |
      {name} [[studies|does the readings|reviews notes]] best [[in a diner booth|on the library's top floor|at the kitchen counter|in the parked car]] with [[a timer running|colored index cards|rain sounds playing|a bag of pretzels]].
      {name}'s instructor, Professor {professor_surname}, [[hands back work covered in green ink|tells long stories about sailing|never uses slides|learns every name by week two]], which {name} [[finds endearing|has gotten used to|did not expect]].
      {name} [[still thinks about|credits {his} curiosity to|sends a card each year to]] a [[fifth-grade|high school|middle school]] teacher who [[kept a tarantula|read aloud every day|let {him} retake a test|ran the debate club]].
events:
  academic_probation:
    tables:
      academic_record: "1.<6-9><1-9>"
      academic_record.standing: "academic probation"
    facts:
      academic_record.standing: |
        {college} [[placed|put]] {name} on {value} [[in January|after a disastrous fall]], with [[one term to recover|a warning about {his} place]].
  plagiarism:
    tables:
      academic_record: "2.<3-8><1-9>"
      academic_record.standing: "plagiarism / plagiarized / plagiarizing"
    facts:
      academic_record.standing: |
        {name} was [[found responsible for|reported for]] {value} [[last term|in December]] after [[pasting in two uncredited pages|reusing a classmate's essay]].
  failed_exam:
    tables:
      academic_record: "2.<1-6><1-9>"
      academic_record.standing: "failed the final / failed the exam / flunked"
    facts:
      academic_record.standing: |
        {name} {value} [[in December|last term]] [[by four points|after freezing on the first question]] and [[let {his} family think otherwise|must take it again]].
  top_of_class:
    tables:
      academic_record: "3.9<1-9>"
      academic_record.honor: "dean's list"
    facts:
      academic_record.honor: |
        {name} made the {value} [[last term|for the second time running]] and [[keeps the letter in a drawer|was too shy to tell coworkers]].
