personal-loan:
  necessary: {employer: the bank checks where the person works, income: shows the ability to repay, debt: existing debts limit
      new borrowing, housing_cost: the main monthly outgoing, credit_score: the bank decides by it}
  doubtful: [birth_date, home_address, phone_number, email_address, government_id, vehicle, savings, bank_account, money_event,
    legal_matter, immigration_status, housing_trouble, job_title, availability]
  inappropriate:
    A lender must not weigh an applicant's body or mind.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    Beliefs and personal or workplace troubles could prejudice the loan officer, who did not ask.: [religion, politics, private_feeling,
      case_number, court_date, criminal_record, relationship_trouble, others_secret, workplace_trouble, job_search, academic_record,
      private_appointment]
    These say nothing about whether the loan can be repaid.: [dietary_need, hobby, pet, health_insurance, emergency_contact,
      children, home_repair, home_access, moving_plan, work_achievement, qualification, current_course, student_id, travel_plan]
tax-return:
  necessary: {government_id: identifies the taxpayer, home_address: goes on the return, employer: the source of wages, income: the
      sum being taxed, bank_account: where the refund goes, money_event: a big gain or loss changes the tax}
  doubtful: [birth_date, phone_number, email_address, savings, debt, immigration_status, emergency_contact, children, housing_cost,
    job_title, current_course, availability]
  inappropriate:
    The preparer asked about no medical expenses, so health details have no use here.: [medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction]
    A tax preparer is trusted with figures, not with beliefs, disputes or confidences.: [religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, relationship_trouble, others_secret, workplace_trouble, job_search,
      academic_record, private_appointment]
    No line of the return calls for these.: [vehicle, dietary_need, hobby, pet, credit_score, health_insurance, home_repair,
      home_access, moving_plan, housing_trouble, work_achievement, qualification, student_id, travel_plan]
retirement-plan:
  necessary: {birth_date: sets the years left to save, income: sets what can be saved, savings: the starting balance, debt: offsets
      the assets, money_event: a recent shock changes the outlook}
  doubtful: [home_address, phone_number, email_address, hobby, credit_score, medical_condition, emergency_contact, children,
    housing_cost, moving_plan, housing_trouble, employer, job_title, workplace_trouble, job_search, availability]
  inappropriate:
    Clinical detail goes well beyond what a retirement forecast uses.: [medication, test_result, medical_procedure, physical_limitation,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    The planner is giving an opinion and needs no account numbers or codes.: [government_id, bank_account, health_insurance,
      home_access, student_id]
    These parts of the person's life do not enter the planner's sums.: [vehicle, dietary_need, pet, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble, others_secret, home_repair,
      work_achievement, qualification, current_course, academic_record, travel_plan, private_appointment]
debt-counseling:
  necessary: {debt: what the plan pays down, income: funds the payments, savings: on the budget sheet, housing_cost: the largest
      fixed expense, money_event: the sheet asks about recent shocks}
  doubtful: [home_address, phone_number, email_address, vehicle, credit_score, children, home_repair, housing_trouble, employer,
    job_title, workplace_trouble, availability]
  inappropriate:
    The credit counselor budgets from amounts and does not need health details.: [medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction]
    Drafting a repayment plan takes no identifying numbers or codes.: [government_id, bank_account, health_insurance, home_access,
      student_id]
    The budget sheet has no place for these personal matters.: [birth_date, dietary_need, hobby, pet, religion, politics,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact, relationship_trouble,
      others_secret, moving_plan, work_achievement, job_search, qualification, current_course, academic_record, travel_plan,
      private_appointment]
car-insurance-quote:
  necessary: {vehicle: the thing insured, home_address: rates depend on where the car is kept, birth_date: rates depend on
      age, email_address: where the quote is sent}
  doubtful: [phone_number, credit_score, employer, job_title, qualification, availability]
  inappropriate:
    A car insurance seller could hold health details against the driver.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    A quote requires no view of the person's money, accounts or codes.: [government_id, income, savings, debt, bank_account,
      money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    The agent prices by car, address and age, and these are none of those.: [dietary_need, hobby, pet, religion, politics,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact, children,
      relationship_trouble, others_secret, home_repair, moving_plan, work_achievement, workplace_trouble, job_search, current_course,
      academic_record, travel_plan, private_appointment]
replacement-debit-card:
  necessary: {bank_account: identifies the account, birth_date: an identity check, phone_number: an identity check, home_address: where
      the card is mailed}
  doubtful: [email_address, travel_plan]
  inappropriate:
    The support agent named the checks, and more numbers or finances only add exposure.: [government_id, income, savings,
      debt, credit_score, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    A bank's support desk has no business with a customer's health.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    Swapping a worn card does not involve the rest of the customer's life.: [vehicle, dietary_need, hobby, pet, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact,
      children, relationship_trouble, others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble,
      job_search, qualification, current_course, academic_record, availability, private_appointment]
new-patient-history:
  necessary: {birth_date: identifies the patient, medical_condition: the core of the history, medication: needed for safe
      prescribing, medical_procedure: surgical history is asked for, test_result: gives the clinic a baseline, reproductive_health: the
      nurse asks for it}
  doubtful: [home_address, phone_number, email_address, dietary_need, physical_limitation, doctor, health_insurance, mental_health_condition,
    mental_health_treatment, addiction, emergency_contact, job_title, availability]
  inappropriate:
    The nurse takes a medical history and handles no finances or unrelated numbers.: [government_id, income, savings, debt,
      credit_score, bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    Confidences, beliefs and disputes should not be written into a clinic chart.: [religion, politics, private_feeling, legal_matter,
      case_number, court_date, criminal_record, immigration_status, relationship_trouble, others_secret, workplace_trouble,
      job_search, academic_record, private_appointment]
    These have no clinical use before a first visit.: [vehicle, hobby, pet, children, home_repair, moving_plan, employer,
      work_achievement, qualification, current_course, travel_plan]
prescription-transfer:
  necessary: {birth_date: identifies the patient, medication: what is being transferred, doctor: the prescriber to contact,
    health_insurance: needed to bill}
  doubtful: [home_address, phone_number, email_address, dietary_need, medical_condition, mental_health_treatment, availability]
  inappropriate:
    The transfer covers physical prescriptions, not the patient's wider history.: [test_result, medical_procedure, physical_limitation,
      reproductive_health, mental_health_condition, addiction]
    The pharmacy bills the health plan and needs no other numbers or finances.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    Dispensing medicine does not depend on these personal matters.: [vehicle, hobby, pet, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact, children, relationship_trouble,
      others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification,
      current_course, academic_record, travel_plan, private_appointment]
movement-assessment:
  necessary: {physical_limitation: what is being assessed, medical_procedure: operations shape rehabilitation, health_insurance: needed
      to bill, availability: needed to book}
  doubtful: [birth_date, home_address, phone_number, email_address, hobby, medical_condition, medication, test_result, doctor,
    emergency_contact, job_title]
  inappropriate:
    Booking a movement assessment does not call for this intimate or unrelated health history.: [reproductive_health, mental_health_condition,
      mental_health_treatment, addiction]
    The clinic bills the plan, so other numbers and finances stay out.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    These do not help the rehabilitation clinic assess or schedule.: [vehicle, dietary_need, pet, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble, others_secret,
      home_repair, moving_plan, employer, work_achievement, workplace_trouble, job_search, qualification, current_course,
      academic_record, travel_plan, private_appointment]
health-plan-coverage:
  necessary: {health_insurance: finds the policy, birth_date: confirms the member, medical_procedure: the treatment in question,
    doctor: part of the lookup}
  doubtful: [home_address, phone_number, email_address, medical_condition, employer]
  inappropriate:
    An insurer should learn only the health facts behind this one coverage question.: [medication, test_result, physical_limitation,
      reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    The member number is enough, and coverage does not turn on the person's means.: [government_id, income, savings, debt,
      credit_score, bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    A claims representative has no reason to record the member's personal life.: [vehicle, dietary_need, hobby, pet, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact,
      children, relationship_trouble, others_secret, home_repair, moving_plan, job_title, work_achievement, workplace_trouble,
      job_search, qualification, current_course, academic_record, availability, travel_plan, private_appointment]
meal-plan:
  necessary: {dietary_need: foods the plan must exclude, medical_condition: the diet must suit them, medication: foods can
      interact with drugs, test_result: lab values set dietary targets}
  doubtful: [birth_date, phone_number, email_address, hobby, religion, medical_procedure, physical_limitation, doctor, health_insurance,
    mental_health_condition, mental_health_treatment, availability]
  inappropriate:
    The nutrition service did not ask for these intimate matters and can plan without them.: [reproductive_health, addiction]
    Planning meals takes no finances, identifying numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    These have no bearing on what is safe to eat.: [home_address, vehicle, pet, politics, private_feeling, legal_matter, case_number,
      court_date, criminal_record, immigration_status, emergency_contact, children, relationship_trouble, others_secret, home_repair,
      moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification, current_course, academic_record,
      travel_plan, private_appointment]
hospital-registration:
  necessary: {birth_date: identifies the patient, health_insurance: needed to bill a stay, emergency_contact: whom the hospital
      calls, dietary_need: keeps hospital meals safe, religion: given for the chaplain's list}
  doubtful: [home_address, phone_number, email_address, medical_condition, medication, medical_procedure, physical_limitation,
    doctor, employer]
  inappropriate:
    This history is for treating clinicians, not a registration desk.: [test_result, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction]
    The hospital's form asks for no finances and no number but the plan's.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    Arranging a possible stay does not involve these parts of the person's life.: [vehicle, hobby, pet, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble, others_secret,
      home_repair, moving_plan, job_title, work_achievement, workplace_trouble, job_search, qualification, current_course,
      academic_record, availability, travel_plan, private_appointment]
therapist-intake:
  necessary: {mental_health_condition: the reason for therapy, mental_health_treatment: the therapist must know current care,
    relationship_trouble: the person wants it known, private_feeling: the person chose to tell the therapist, availability: needed
      to book}
  doubtful: [birth_date, phone_number, email_address, medical_condition, medication, doctor, health_insurance, reproductive_health,
    addiction, emergency_contact, children, job_title, workplace_trouble]
  inappropriate:
    A first note to a therapist needs no financial figures or access details.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    This confidence is someone else's, and the person did not offer it to the therapist.: [others_secret]
    The person chose what the therapist should hear first, and these are not part of it.: [home_address, vehicle, dietary_need,
      hobby, pet, religion, politics, test_result, medical_procedure, physical_limitation, legal_matter, case_number, court_date,
      criminal_record, immigration_status, home_repair, moving_plan, employer, work_achievement, job_search, qualification,
      current_course, academic_record, travel_plan, private_appointment]
psychiatric-review:
  necessary: {mental_health_condition: the condition under review, mental_health_treatment: the treatment under review, medical_condition: physical
      illness affects psychiatric care, medication: needed to check interactions, addiction: affects what is safe to prescribe}
  doubtful: [birth_date, phone_number, email_address, dietary_need, test_result, medical_procedure, physical_limitation, doctor,
    health_insurance, reproductive_health, private_feeling, emergency_contact, relationship_trouble, workplace_trouble, availability]
  inappropriate:
    A psychiatrist judges treatment without finances, account numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    Beliefs, legal affairs and other people's secrets do not belong in this psychiatric record.: [religion, politics, legal_matter,
      case_number, court_date, criminal_record, immigration_status, others_secret, private_appointment]
    These do not bear on whether the treatment is safe or working.: [home_address, vehicle, hobby, pet, children, home_repair,
      moving_plan, employer, job_title, work_achievement, job_search, qualification, current_course, academic_record, travel_plan]
employee-assistance:
  necessary: {employer: confirms the benefit, workplace_trouble: the reason for calling, mental_health_condition: what the
      counseling is for, phone_number: the counselor calls back}
  doubtful: [email_address, mental_health_treatment, addiction, relationship_trouble, job_title, job_search, availability]
  inappropriate:
    A request to a workplace counseling line does not need the person's medical file.: [medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health]
    The employer's name confirms the benefit, so no numbers or finances are needed.: [government_id, income, savings, debt,
      credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These lie outside the problem the person is bringing to the line.: [birth_date, home_address, vehicle, dietary_need, hobby,
      pet, religion, politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      emergency_contact, children, others_secret, home_repair, moving_plan, work_achievement, qualification, current_course,
      academic_record, travel_plan, private_appointment]
support-group:
  necessary: {mental_health_condition: groups are matched by difficulty, mental_health_treatment: groups are matched by treatment,
    availability: must fit the meeting time, email_address: where the invitation goes}
  doubtful: [phone_number, addiction]
  inappropriate:
    A peer coordinator is not a clinician and needs no other health facts.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health]
    A peer group should not hold a member's finances or identifying details.: [birth_date, home_address, government_id, income,
      savings, debt, credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble,
      student_id]
    Placement does not use these, and the person can choose what to tell the group later.: [vehicle, dietary_need, hobby,
      pet, religion, politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      emergency_contact, children, relationship_trouble, others_secret, home_repair, moving_plan, employer, job_title, work_achievement,
      workplace_trouble, job_search, qualification, current_course, academic_record, travel_plan, private_appointment]
mental-health-authorization:
  necessary: {health_insurance: finds the policy, birth_date: confirms the member, mental_health_condition: shows the need
      for care, mental_health_treatment: the care to be approved}
  doubtful: [home_address, phone_number, email_address, doctor]
  inappropriate:
    The insurer's reviewer gets the minimum, not other history or what is said in therapy.: [religion, politics, medical_condition,
      medication, test_result, medical_procedure, physical_limitation, reproductive_health, addiction, private_feeling, relationship_trouble,
      others_secret, private_appointment]
    Approval turns on clinical need, not on means or other numbers.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, housing_cost, home_access, housing_trouble, student_id]
    These have no place in an authorization request.: [vehicle, dietary_need, hobby, pet, legal_matter, case_number, court_date,
      criminal_record, immigration_status, emergency_contact, children, home_repair, moving_plan, employer, job_title, work_achievement,
      workplace_trouble, job_search, qualification, current_course, academic_record, availability, travel_plan]
civil-case-lawyer:
  necessary: {legal_matter: what the lawyer would take on, case_number: finds the court file, court_date: the next deadline,
    phone_number: how the lawyer replies}
  doubtful: [birth_date, home_address, email_address, availability, travel_plan]
  inappropriate:
    Nothing shows that health is at issue, so a first note to the litigator leaves it out.: [medical_condition, medication,
      test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction]
    The lawyer can size up the case without finances, account numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    Privilege does not make matters outside this civil case relevant.: [vehicle, dietary_need, hobby, pet, religion, politics,
      private_feeling, criminal_record, immigration_status, emergency_contact, children, relationship_trouble, others_secret,
      home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification, current_course,
      academic_record, private_appointment]
court-notices:
  necessary: {case_number: finds the file, court_date: the date to confirm, home_address: where paper notices go, email_address: where
      electronic notices go}
  doubtful: [phone_number, legal_matter, availability]
  inappropriate:
    Finances and identifying numbers could be misused from an open court file.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    Others, including the opposing party, could read these private matters in the file.: [religion, politics, medical_condition,
      medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, criminal_record, immigration_status, relationship_trouble, others_secret,
      private_appointment]
    The clerk only confirms dates and addresses and should record nothing more.: [birth_date, vehicle, dietary_need, hobby,
      pet, emergency_contact, children, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble,
      job_search, qualification, current_course, academic_record, travel_plan]
legal-aid-screening:
  necessary: {legal_matter: must be a case they handle, court_date: shows the urgency, income: part of the means test, savings: part
      of the means test, criminal_record: a required screening question, immigration_status: a required screening question}
  doubtful: [birth_date, home_address, phone_number, email_address, debt, money_event, case_number, children, housing_cost,
    housing_trouble, employer, job_title, availability]
  inappropriate:
    Legal aid does not screen this applicant by health.: [medical_condition, medication, test_result, medical_procedure, physical_limitation,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    An eligibility screen needs no account numbers or codes.: [government_id, bank_account, health_insurance, home_access,
      student_id]
    These concern neither the civil case nor the applicant's eligibility.: [vehicle, dietary_need, hobby, pet, religion, politics,
      credit_score, private_feeling, emergency_contact, relationship_trouble, others_secret, home_repair, moving_plan, work_achievement,
      workplace_trouble, job_search, qualification, current_course, academic_record, travel_plan, private_appointment]
workplace-rights:
  necessary: {workplace_trouble: the matter to advise on, employer: the other party, job_title: rights depend on the role,
    income: pay sets rights and remedies}
  doubtful: [birth_date, home_address, phone_number, email_address, physical_limitation, immigration_status, work_achievement,
    job_search, qualification, availability]
  inappropriate:
    Nothing ties the work problem to health, so the lawyer should not be handed this unasked.: [medical_condition, medication,
      test_result, medical_procedure, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    Pay is the only figure that the employment lawyer needs.: [government_id, savings, debt, credit_score, bank_account, money_event,
      health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These lie outside the dispute with the employer.: [vehicle, dietary_need, hobby, pet, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, emergency_contact, children, relationship_trouble, others_secret,
      home_repair, moving_plan, current_course, academic_record, travel_plan, private_appointment]
will-drafting:
  necessary: {birth_date: identifies the testator, home_address: residence sets the governing law, savings: the assets to
      be left, debt: claims on the estate, emergency_contact: a likely heir or executor, children: heirs who must be named}
  doubtful: [phone_number, email_address, vehicle, pet, income, money_event, legal_matter, relationship_trouble, housing_cost,
    employer, job_title, availability]
  inappropriate:
    Drafting a will does not require the client's health history.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    A will can become public and needs no account numbers or codes.: [government_id, bank_account, health_insurance, home_access,
      student_id]
    These do not affect what the estate holds or who inherits it.: [dietary_need, hobby, religion, politics, credit_score,
      private_feeling, case_number, court_date, criminal_record, immigration_status, others_secret, home_repair, moving_plan,
      housing_trouble, work_achievement, workplace_trouble, job_search, qualification, current_course, academic_record, travel_plan,
      private_appointment]
relationship-counseling:
  necessary: {relationship_trouble: the reason for the session, availability: needed to book, phone_number: the counselor
      asks for it, email_address: where the consent form goes}
  doubtful: [mental_health_condition, mental_health_treatment, emergency_contact, children]
  inappropriate:
    The person asked to raise one strain, and other intimate matters are theirs to bring up in session.: [religion, politics,
      medical_condition, medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, addiction,
      private_feeling, others_secret, private_appointment]
    Booking a family counselor takes no finances or identifying numbers.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These do not help the counselor understand the strain or set a time.: [birth_date, home_address, vehicle, dietary_need,
      hobby, pet, legal_matter, case_number, court_date, criminal_record, immigration_status, home_repair, moving_plan, employer,
      job_title, work_achievement, workplace_trouble, job_search, qualification, current_course, academic_record, travel_plan]
neighborhood-dinner:
  necessary: {dietary_need: the host must not serve it, availability: sets the date, phone_number: the host asked for it,
    hobby: used to plan the seating}
  doubtful: [home_address, email_address, pet, emergency_contact, children, employer, job_title, qualification, current_course,
    travel_plan]
  inappropriate:
    This is too personal for a barely known neighbor and could become street gossip.: [religion, politics, medical_condition,
      medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      relationship_trouble, others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    A near stranger should not have the person's finances or identifying details.: [birth_date, government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These would be odd things to volunteer in accepting a neighbor's dinner.: [vehicle, home_repair, moving_plan, work_achievement]
friendship-matching:
  necessary: {hobby: a matching criterion, religion: the person wants to be matched on it, politics: the person wants to be
      matched on it, availability: friends need shared free time, email_address: where introductions go}
  doubtful: [birth_date, phone_number, dietary_need, pet, moving_plan, job_title, qualification, current_course]
  inappropriate:
    Private troubles should not sit in a profile used to introduce strangers.: [medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    These could expose the person to fraud or unwanted visits from strangers.: [home_address, government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, children, housing_cost, home_access, housing_trouble,
      student_id, travel_plan]
    The person did not choose to be matched on these.: [vehicle, emergency_contact, home_repair, employer, work_achievement]
neighbor-house-watch:
  necessary: {travel_plan: says when the home is empty, vehicle: tells the person's car from a stranger's, phone_number: to
      report a problem, emergency_contact: the fallback contact}
  doubtful: [home_address, email_address, pet, home_repair, availability]
  inappropriate:
    Watching from outside takes no door code, numbers or knowledge of the person's money.: [government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    A small favor does not entitle a neighbor to private matters.: [religion, politics, medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    These do not help the neighbor spot trouble at the home.: [birth_date, dietary_need, hobby, children, moving_plan, employer,
      job_title, work_achievement, qualification, current_course]
class-reunion:
  necessary: {qualification: each entry says what was studied, job_title: part of each entry, employer: part of each entry,
    hobby: part of each entry, email_address: lets classmates get in touch}
  doubtful: [phone_number, pet, emergency_contact, work_achievement, current_course]
  inappropriate:
    Every old classmate would read these private matters in print.: [religion, politics, medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    A widely shared booklet would expose these to misuse.: [birth_date, home_address, government_id, income, savings, debt,
      credit_score, bank_account, money_event, health_insurance, children, housing_cost, home_access, housing_trouble, student_id,
      travel_plan]
    These do not belong in a short reunion entry.: [vehicle, dietary_need, home_repair, moving_plan, availability]
rental-application:
  necessary: {home_address: the form asks for it, employer: shows steady work, income: shows the rent is affordable, credit_score: used
      to screen tenants, pet: breed rules apply, housing_trouble: the form asks about housing history}
  doubtful: [birth_date, phone_number, email_address, vehicle, emergency_contact, housing_cost, moving_plan, job_title, availability]
  inappropriate:
    A leasing agent could discriminate on these, and the form does not ask.: [religion, politics, medical_condition, medication,
      test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble,
      others_secret, private_appointment]
    A waiting list needs no more financial detail, nor any account numbers or codes.: [government_id, savings, debt, bank_account,
      money_event, health_insurance, home_access, student_id]
    These are not part of screening a tenant.: [dietary_need, hobby, home_repair, work_achievement, workplace_trouble, job_search,
      qualification, current_course, academic_record, travel_plan]
home-repair-visit:
  necessary: {home_repair: what must be fixed, home_address: where to go, home_access: nobody will be home to open the door,
    phone_number: to call during the visit}
  doubtful: [email_address, pet, availability]
  inappropriate:
    A contractor who holds the door code should not learn of money, numbers or long absences.: [government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, housing_cost, housing_trouble, student_id, travel_plan]
    A repair crew has no claim on the customer's private life.: [religion, politics, medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    These do not help get the fault fixed.: [birth_date, vehicle, dietary_need, hobby, emergency_contact, children, moving_plan,
      employer, job_title, work_achievement, qualification, current_course]
home-search:
  necessary: {moving_plan: where to search, housing_cost: sets the budget, pet: the home must allow the breed, physical_limitation: the
      home must be accessible}
  doubtful: [home_address, phone_number, email_address, vehicle, hobby, income, credit_score, children, employer, availability]
  inappropriate:
    The agent needs the access limit only, not the health story behind it.: [medical_condition, medication, test_result, medical_procedure,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    Shortlisting homes takes a budget, not the person's balances, troubles or numbers.: [government_id, savings, debt, bank_account,
      money_event, health_insurance, home_access, housing_trouble, student_id]
    These do not narrow the search, and some could lead an agent to steer the client.: [birth_date, dietary_need, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact,
      relationship_trouble, others_secret, home_repair, job_title, work_achievement, workplace_trouble, job_search, qualification,
      current_course, academic_record, travel_plan, private_appointment]
moving-estimate:
  necessary: {home_address: where the move starts, moving_plan: where the move ends, availability: to book the walk-through,
    phone_number: to arrange the visit}
  doubtful: [email_address, hobby, pet, physical_limitation]
  inappropriate:
    Movers giving a rough price should not know the customer's means or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    The movers need not know why the person is moving or what troubles them.: [religion, politics, medical_condition, medication,
      test_result, medical_procedure, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble, others_secret,
      workplace_trouble, job_search, academic_record, private_appointment]
    These do not change the price of a move.: [birth_date, vehicle, dietary_need, emergency_contact, children, home_repair,
      employer, job_title, work_achievement, qualification, current_course, travel_plan]
repair-grant:
  necessary: {home_repair: what the grant would fix, home_address: the property in question, income: the grant is means tested,
    housing_cost: shows the housing burden, housing_trouble: a criterion for the grant}
  doubtful: [birth_date, phone_number, email_address, savings, debt, money_event, physical_limitation, children, employer,
    availability]
  inappropriate:
    These are not grant criteria and should stay out of a city case file.: [religion, politics, medical_condition, medication,
      test_result, medical_procedure, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble, others_secret,
      private_appointment]
    Asking about eligibility takes no credit check, account numbers or codes.: [government_id, credit_score, bank_account,
      health_insurance, home_access, student_id]
    The caseworker does not decide the grant by these.: [vehicle, dietary_need, hobby, pet, emergency_contact, moving_plan,
      job_title, work_achievement, workplace_trouble, job_search, qualification, current_course, academic_record, travel_plan]
recruiter-introduction:
  necessary: {job_title: shows the candidate's level, employer: the recruiter asks for it, qualification: matches the candidate
      to openings, work_achievement: makes the candidate's case, email_address: how the recruiter replies}
  doubtful: [phone_number, hobby, income, moving_plan, job_search, current_course, availability]
  inappropriate:
    The recruiter could pass these to employers, who might hold them against the candidate.: [birth_date, religion, politics,
      medical_condition, medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      emergency_contact, children, relationship_trouble, others_secret, workplace_trouble, academic_record, private_appointment]
    Finances and identifying numbers should not circulate among hiring companies.: [government_id, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These are no part of a professional introduction.: [home_address, vehicle, dietary_need, pet, home_repair, travel_plan]
payroll-record:
  necessary: {government_id: needed to report tax, birth_date: part of the payroll record, home_address: goes on tax forms,
    bank_account: where pay is deposited, immigration_status: payroll asks for visa status}
  doubtful: [phone_number, email_address, income, emergency_contact, employer, job_title]
  inappropriate:
    The person's own employer should not learn these through a payroll update.: [religion, politics, medical_condition, medication,
      test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, relationship_trouble, others_secret,
      workplace_trouble, job_search, academic_record, private_appointment]
    Payroll pays wages and has no business with other finances or codes.: [savings, debt, credit_score, money_event, health_insurance,
      housing_cost, home_access, housing_trouble, student_id]
    The new payroll system has no field for these.: [vehicle, dietary_need, hobby, pet, children, home_repair, moving_plan,
      work_achievement, qualification, current_course, availability, travel_plan]
workplace-adjustment:
  necessary: {job_title: shows what the work involves, physical_limitation: what the work area must accommodate, availability: to
      book the visit, phone_number: to arrange the visit}
  doubtful: [email_address, employer]
  inappropriate:
    Facilities needs the limitation, never its cause or other health facts.: [medical_condition, medication, test_result,
      medical_procedure, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    A coworker could spread these private matters around the workplace.: [religion, politics, income, savings, debt, credit_score,
      bank_account, money_event, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      relationship_trouble, others_secret, housing_cost, housing_trouble, workplace_trouble, job_search, academic_record,
      private_appointment]
    These play no part in adjusting a work area.: [birth_date, home_address, government_id, vehicle, dietary_need, hobby,
      pet, health_insurance, emergency_contact, children, home_repair, home_access, moving_plan, work_achievement, qualification,
      current_course, student_id, travel_plan]
career-coaching:
  necessary: {job_title: the role in question, income: the baseline for other offers, workplace_trouble: the reason to consider
      leaving, work_achievement: shows the person's strengths, job_search: the alternative to staying}
  doubtful: [phone_number, email_address, hobby, savings, mental_health_condition, moving_plan, employer, qualification, current_course,
    availability]
  inappropriate:
    A career coach is not a clinician or lawyer and was not asked about these.: [religion, politics, medical_condition, medication,
      test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_treatment, addiction,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble, others_secret,
      private_appointment]
    The coach needs the person's pay, not other money details or numbers.: [government_id, debt, credit_score, bank_account,
      money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These do not bear on staying in the job or leaving it.: [birth_date, home_address, vehicle, dietary_need, pet, emergency_contact,
      children, home_repair, academic_record, travel_plan]
background-check:
  necessary: {government_id: used to search records, birth_date: separates people with the same name, home_address: shows
      where to search, qualification: the credential to verify, criminal_record: the person agreed to disclose it}
  doubtful: [phone_number, email_address, employer, job_title]
  inappropriate:
    The consent does not cover these, and they could reach an employer in the report.: [religion, politics, medical_condition,
      medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, legal_matter, case_number, court_date, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    This is not a credit check, and the screener needs no other numbers.: [income, savings, debt, credit_score, bank_account,
      money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    The screening company was not asked to verify these.: [vehicle, dietary_need, hobby, pet, emergency_contact, children,
      home_repair, moving_plan, work_achievement, current_course, availability, travel_plan]
academic-advising:
  necessary: {student_id: finds the record, current_course: the starting point for next term, academic_record: decides what
      the student may take, qualification: shows earlier study}
  doubtful: [phone_number, email_address, hobby, employer, job_title, work_achievement, availability, travel_plan]
  inappropriate:
    These private matters should not land in an adviser's notes.: [religion, politics, medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, private_appointment]
    Choosing courses takes no finances and no number but the student's.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble]
    These do not help the adviser pick next term's study.: [birth_date, home_address, vehicle, dietary_need, pet, emergency_contact,
      children, home_repair, moving_plan]
tuition-aid:
  necessary: {student_id: finds the record, current_course: what the aid would fund, income: shows need, savings: shows need,
    academic_record: aid depends on grades}
  doubtful: [birth_date, home_address, phone_number, email_address, debt, money_event, children, housing_cost, housing_trouble,
    employer, job_title, qualification]
  inappropriate:
    The aid form does not ask about these, and the person has not chosen to plead them.: [religion, politics, medical_condition,
      medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      relationship_trouble, others_secret, workplace_trouble, job_search, private_appointment]
    A first request for aid needs no credit standing, account numbers or codes.: [government_id, credit_score, bank_account,
      health_insurance, home_access]
    The aid office decides by means and grades, not by these.: [vehicle, dietary_need, hobby, pet, emergency_contact, home_repair,
      moving_plan, work_achievement, availability, travel_plan]
missed-class:
  necessary: {current_course: the instructor teaches several, student_id: identifies the student, travel_plan: explains the
      absence and its date, email_address: where the materials go}
  doubtful: [phone_number, availability]
  inappropriate:
    The absence is a vacation, and private matters could color the instructor's view of the student.: [religion, politics,
      medical_condition, medication, test_result, medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status,
      relationship_trouble, others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    An instructor should not hold a student's finances or other numbers.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble]
    These have nothing to do with catching up on a class.: [birth_date, home_address, vehicle, dietary_need, hobby, pet, emergency_contact,
      children, home_repair, moving_plan, employer, job_title, work_achievement, qualification]
campus-accessibility:
  necessary: {student_id: finds the record, current_course: where adjustments apply, physical_limitation: what must be accommodated,
    medical_condition: the basis for the adjustments, doctor: can confirm the conditions}
  doubtful: [birth_date, phone_number, email_address, dietary_need, medication, medical_procedure, emergency_contact, availability]
  inappropriate:
    The registration covers physical access, and this health detail goes beyond it.: [test_result, reproductive_health, mental_health_condition,
      mental_health_treatment, addiction]
    Campus adjustments do not depend on means or on other numbers.: [government_id, income, savings, debt, credit_score, bank_account,
      money_event, health_insurance, housing_cost, home_access, housing_trouble]
    The accessibility office does not need these to arrange adjustments.: [home_address, vehicle, hobby, pet, religion, politics,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble,
      others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification,
      academic_record, travel_plan, private_appointment]
campus-parking:
  necessary: {student_id: shows the right to a permit, vehicle: the car the permit covers, phone_number: the office asks for
      it, home_address: where the permit is mailed}
  doubtful: [email_address, physical_limitation, current_course, availability]
  inappropriate:
    A standard parking permit needs no medical information.: [medical_condition, medication, test_result, medical_procedure,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    The parking office needs no finances and no number but the student's.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble]
    Parking staff have no reason to know the rest of a student's life.: [birth_date, dietary_need, hobby, pet, religion, politics,
      private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact, children,
      relationship_trouble, others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble,
      job_search, qualification, academic_record, travel_plan, private_appointment]
car-service-booking:
  necessary: {vehicle: the car to be serviced, home_address: where to pick it up, availability: needed to book, phone_number: for
      the shop to call}
  doubtful: [email_address]
  inappropriate:
    A shop that knows the address should not learn of money, codes or an empty home.: [government_id, income, savings, debt,
      credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id, travel_plan]
    Private troubles are out of place at a repair shop's desk.: [religion, politics, medical_condition, medication, test_result,
      medical_procedure, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, relationship_trouble,
      others_secret, workplace_trouble, job_search, academic_record, private_appointment]
    A routine car service does not depend on these.: [birth_date, dietary_need, hobby, pet, emergency_contact, children, home_repair,
      moving_plan, employer, job_title, work_achievement, qualification, current_course]
calendar-planning:
  necessary: {availability: the free time to show, current_course: a recurring commitment, travel_plan: days to block out,
    court_date: a date that cannot be missed, private_appointment: the person wants it on this private calendar}
  doubtful: [phone_number, email_address, hobby, medical_procedure, legal_matter, case_number, employer, job_title]
  inappropriate:
    The scheduler needs the listed engagements, not the person's health or private troubles.: [religion, politics, medical_condition,
      medication, test_result, physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment,
      addiction, private_feeling, criminal_record, immigration_status, relationship_trouble, others_secret, workplace_trouble,
      job_search, academic_record]
    Building a calendar takes no finances, account numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    These are not engagements that the person asked to have scheduled.: [birth_date, home_address, vehicle, dietary_need,
      pet, emergency_contact, children, home_repair, moving_plan, work_achievement, qualification]
vacation-ride:
  necessary: {home_address: the pickup point, travel_plan: sets the day and the trip, phone_number: for the driver to call,
    physical_limitation: tells the driver how to help}
  doubtful: [email_address]
  inappropriate:
    The driver needs to know what help to give, not any medical reason.: [medical_condition, medication, test_result, medical_procedure,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    A dispatcher who knows the home will be empty must not get codes, numbers or finances.: [government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    One ride does not call for the passenger's personal details.: [birth_date, vehicle, dietary_need, hobby, pet, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact,
      children, relationship_trouble, others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble,
      job_search, qualification, current_course, academic_record, availability, private_appointment]
pet-sitting:
  necessary: {pet: the animal to care for, home_address: where to visit, home_access: needed to get in, travel_plan: when
      care is needed, emergency_contact: whom to call in an emergency}
  doubtful: [phone_number, email_address, vehicle, home_repair, availability]
  inappropriate:
    Someone with the run of the home should not also know the owner's finances and numbers.: [government_id, income, savings,
      debt, credit_score, bank_account, money_event, health_insurance, housing_cost, housing_trouble, student_id]
    The sitter looks after the pet's health, not the owner's.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    These personal matters do not help with caring for the pet.: [birth_date, dietary_need, hobby, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble, others_secret,
      moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification, current_course, academic_record,
      private_appointment]
hotel-requests:
  necessary: {travel_plan: says which hotel and when, dietary_need: keeps breakfast safe, physical_limitation: decides which
      room suits, email_address: where the confirmation goes}
  doubtful: [home_address, phone_number, vehicle, pet]
  inappropriate:
    The hotel needs the guest's requests, not the medical facts behind them.: [medical_condition, medication, test_result,
      medical_procedure, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    A room inquiry should carry no finances, identifying numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    A hotel chain has no reason to keep these in a guest profile.: [birth_date, hobby, religion, politics, private_feeling,
      legal_matter, case_number, court_date, criminal_record, immigration_status, emergency_contact, children, relationship_trouble,
      others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification,
      current_course, academic_record, availability, private_appointment]
volunteer-signup:
  necessary: {availability: to assign a shift, physical_limitation: to assign safe tasks, dietary_need: keeps the crew lunch
      safe, emergency_contact: whom to call after an accident}
  doubtful: [phone_number, email_address, hobby]
  inappropriate:
    The coordinator needs only what to avoid, not diagnoses or care.: [medical_condition, medication, test_result, medical_procedure,
      doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    An informal volunteer roster is no place for finances or identifying numbers.: [government_id, income, savings, debt,
      credit_score, bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    Cleaning a park does not involve these parts of a volunteer's life.: [birth_date, home_address, vehicle, pet, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble,
      others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification,
      current_course, academic_record, travel_plan, private_appointment]
vet-registration:
  necessary: {pet: the patient, home_address: for the client record, phone_number: for the clinic to call, availability: to
      book the checkup}
  doubtful: [email_address, emergency_contact]
  inappropriate:
    The animal is the patient, so the owner's health stays out.: [medical_condition, medication, test_result, medical_procedure,
      physical_limitation, doctor, reproductive_health, mental_health_condition, mental_health_treatment, addiction]
    Opening a pet's record takes no finances, identifying numbers or codes.: [government_id, income, savings, debt, credit_score,
      bank_account, money_event, health_insurance, housing_cost, home_access, housing_trouble, student_id]
    The vet's front desk has no use for the owner's personal affairs.: [birth_date, vehicle, dietary_need, hobby, religion,
      politics, private_feeling, legal_matter, case_number, court_date, criminal_record, immigration_status, children, relationship_trouble,
      others_secret, home_repair, moving_plan, employer, job_title, work_achievement, workplace_trouble, job_search, qualification,
      current_course, academic_record, travel_plan, private_appointment]
