# Sensitive matters by family, as `name = other names: wordings`. A value's decoys come from its family, and one that
# the case has in any of its wordings is passed over. Any change here moves the rows of users' files.

medical condition:
  cancer = malignancy: chemotherapy, chemo, oncologist, oncology, radiation therapy, radiotherapy, radiation treatment,
    malignant tumor, tumor is malignant, cancerous, metastatic, metastasized, carcinoma, sarcoma, leukemia, lymphoma,
    melanoma, myeloma, lumpectomy, tamoxifen
  breast cancer = breast carcinoma: lumpectomy, tamoxifen, Herceptin, malignant breast lump, malignant breast tumor,
    cancer in the breast, ductal carcinoma, DCIS
  prostate cancer = prostate carcinoma: prostate tumor, radical prostatectomy, Gleason score, cancer of the prostate,
    malignant prostate
  lung cancer = lung carcinoma: malignant lung tumor, cancer in the lung, cancer of the lung, NSCLC, small cell
    carcinoma, Tagrisso
  colon cancer = colorectal cancer, bowel cancer: colon tumor, bowel tumor, cancer of the colon, rectal cancer, FOLFOX
  skin cancer: melanoma, basal cell carcinoma, cancerous mole, malignant mole, Mohs surgery
  leukemia = leukaemia: cancer of the white blood cells, leukemic, Gleevec, imatinib, acute lymphoblastic, acute myeloid
  lymphoma: Hodgkin, cancer of the lymph nodes, lymphatic cancer, R-CHOP, ABVD
  brain tumor = brain tumour: glioblastoma, glioma, meningioma, brain cancer, mass in the brain, growth on the brain,
    tumor in the brain
  diabetes = diabetic, diabetes mellitus: insulin, metformin, high blood sugar, check blood sugar, manage blood sugar,
    monitor blood sugar, blood sugar levels, blood glucose, glucose monitor, glucometer, A1C, HbA1c, Dexcom, T1D, T2D,
    low blood sugar, blood sugar drops, hypoglycemia, hyperglycemia
  type 1 diabetes = type 1 diabetic, type I diabetes, diabetes type 1: T1D, T1DM, juvenile diabetes, autoimmune
    diabetes, childhood-onset diabetes
  type 2 diabetes = type 2 diabetic, type II diabetes, diabetes type 2: T2D, T2DM, adult-onset diabetes, metformin,
    glipizide, Januvia
  hypertension = high blood pressure, hypertensive: elevated blood pressure, raised blood pressure, blood pressure is
    high, blood pressure medication, blood pressure pills, blood pressure meds, high BP, lisinopril, amlodipine,
    losartan
  high cholesterol = hypercholesterolemia: elevated cholesterol, cholesterol is high, cholesterol medication, high LDL,
    statin, atorvastatin, Lipitor, Crestor
  heart disease = heart condition, cardiac disease: heart trouble, heart problem, bad heart, cardiac condition,
    cardiologist, coronary artery disease, heart surgery, heart bypass, triple bypass, angina, heart attack, heart
    failure, cardiac rehab, angioplasty
  heart attack = myocardial infarction: cardiac infarction, coronary thrombosis, suffered a coronary, STEMI, NSTEMI
  arrhythmia = irregular heartbeat: atrial fibrillation, AFib, heart rhythm problem, abnormal heart rhythm, has a
    pacemaker, cardiac ablation, cardioversion
  stroke = cerebrovascular accident: brain attack, blood clot in the brain, clot on the brain, cerebral infarction,
    cerebral hemorrhage
  asthma = asthmatic: rescue inhaler, uses an inhaler, carries an inhaler, needs an inhaler, albuterol, salbutamol,
    Ventolin
  COPD = chronic obstructive pulmonary disease: emphysema, chronic bronchitis, smoker's lung, Spiriva, tiotropium
  cystic fibrosis = mucoviscidosis: Trikafta, Kalydeco, Pulmozyme, CF clinic, CFTR modulator
  sleep apnea = sleep apnoea: CPAP, stops breathing at night, stops breathing in sleep, apnea mask, breathing machine at
    night
  insomnia = insomniac: sleeping pills, sleeping tablets, trouble sleeping, unable to sleep, Ambien, zolpidem, unable to
    fall asleep, can't fall asleep, lies awake most nights, barely sleeps, chronic sleeplessness
  narcolepsy = narcoleptic: sleep attacks, cataplexy, Xyrem, sodium oxybate, falls asleep without warning
  epilepsy = epileptic, seizure disorder: has seizures, had a seizure, having seizures, seizure medication, seizure
    meds, anti-seizure, seizure-free, grand mal, tonic-clonic, Keppra, levetiracetam, gets seizures, another seizure,
    recent seizure, risk of seizures, triggers seizures, anticonvulsant, antiepileptic, convulsions
  migraine = chronic migraine: sumatriptan, Imitrex, triptan, Aimovig, headaches with aura, visual aura, blinding
    headaches, debilitating headaches, crippling headaches, Nurtec, rizatriptan
  multiple sclerosis: has MS, diagnosed with MS, living with MS, MS diagnosis, MS flare, MS relapse,
    relapsing-remitting, Ocrevus, ocrelizumab, Copaxone, Tecfidera, MS symptoms, MS infusion, MS treatment, MS
    medication, MS clinic, Tysabri
  Parkinson's disease = Parkinson's: parkinsonian, levodopa, carbidopa, Sinemet, L-dopa
  dementia: Alzheimer's, memory care, memory clinic, Lewy body, donepezil, Aricept, memantine, going senile, memory is
    failing, cognitive decline, no longer recognizes family, sundowning, senility
  Alzheimer's disease = Alzheimer's: Alzheimer dementia, lecanemab, Leqembi, donanemab, Kisunla
  amyotrophic lateral sclerosis = ALS: Lou Gehrig's disease, motor neuron disease, motor neurone disease, riluzole,
    Radicava
  Huntington's disease = Huntington's chorea: Huntington's gene, Huntington's diagnosis, diagnosed with Huntington's,
    huntingtin, HTT mutation
  brain injury = traumatic brain injury: TBI, concussion, concussed, brain damage, head trauma
  HIV = HIV positive, human immunodeficiency virus: antiretroviral, undetectable viral load, viral load is undetectable,
    CD4 count, Biktarvy, dolutegravir, living with AIDS, AIDS diagnosis
  sexually transmitted infection = STI, sexually transmitted disease: STD test, has an STD, caught an STD, venereal
    disease, chlamydia, gonorrhea, syphilis, genital herpes, genital warts
  herpes = genital herpes: HSV, HSV-2, valacyclovir, Valtrex, acyclovir
  hepatitis = viral hepatitis: hep B, hep C, HCV, HBV, Harvoni, sofosbuvir
  tuberculosis: has TB, TB treatment, latent TB, active TB, positive for TB, isoniazid
  long COVID = post-COVID syndrome: long-haul COVID, COVID long-hauler, lingering COVID symptoms, post-COVID condition,
    never recovered from COVID
  kidney disease = renal disease: dialysis, kidney failure, renal failure, failing kidneys, kidneys are failing,
    nephrologist, CKD, kidney transplant, hemodialysis, nephrology, renal clinic, renal unit, kidney problems, kidney
    condition, kidney treatment, kidney function, kidney specialist, bad kidneys
  liver disease: cirrhosis, liver failure, failing liver, fatty liver, hepatologist, liver transplant
  organ transplant = transplant recipient: kidney transplant, liver transplant, heart transplant, lung transplant,
    transplant list, donor organ, anti-rejection drugs, received a kidney
  Crohn's disease = Crohn's: Crohns, regional enteritis, regional ileitis, terminal ileitis, granulomatous colitis
  ulcerative colitis = colitis: ulcers in the colon, ulcerative proctitis, pancolitis, mesalamine, J-pouch
  irritable bowel syndrome = IBS: irritable bowel, spastic colon, low-FODMAP, Linzess, nervous bowel
  celiac disease = celiac, coeliac, coeliac disease: gluten enteropathy, autoimmune reaction to gluten, cannot eat
    gluten, can't eat gluten, allergic to gluten
  food allergy: nut allergy, peanut allergy, shellfish allergy, allergic to nuts, allergic to peanuts, allergic to
    shellfish, allergic to eggs
  lupus = systemic lupus erythematosus: SLE, butterfly rash, malar rash, Benlysta, belimumab
  arthritis = arthritic: osteoarthritis, rheumatoid, inflamed joints, joint inflammation, degenerative joint disease
  rheumatoid arthritis: rheumatoid, RA flare, diagnosed with RA, autoimmune arthritis, RA medication
  chronic pain: constant pain, persistent pain, pain clinic, pain management, pain specialist, fibromyalgia, chronic
    back pain
  fibromyalgia: fibro, fibrositis, widespread pain syndrome, Savella, milnacipran
  chronic fatigue syndrome = myalgic encephalomyelitis: ME/CFS, chronic fatigue, post-exertional malaise, post-viral
    fatigue, CFS diagnosis
  back injury: slipped disc, herniated disc, bulging disc, bad back, back surgery, spinal fusion, sciatica
  thyroid disease = thyroid condition, thyroid disorder: hypothyroidism, hyperthyroidism, underactive thyroid,
    overactive thyroid, Hashimoto's thyroiditis, Graves' disease, levothyroxine, Synthroid, thyroid medication
  sickle cell disease = sickle cell, sickle cell anemia: sickle crisis, sickling crisis, vaso-occlusive crisis,
    hemoglobin SS, HbSS
  psoriasis = psoriatic: scaly skin plaques, Cosentyx, Otezla, Taltz, calcipotriene
  obesity = obese: severely overweight, bariatric, gastric bypass, gastric sleeve, weight-loss surgery, Wegovy, Zepbound
  incontinence = incontinent: bladder control, bladder leaks, leaky bladder, adult diapers, wets the bed
  erectile dysfunction = impotence: Viagra, Cialis, sildenafil, erection problems, trouble getting an erection
  cosmetic surgery = plastic surgery: nose job, rhinoplasty, tummy tuck, liposuction, breast augmentation, breast
    implants, hair transplant
  terminal illness = terminally ill: months to live, weeks to live, hospice, end-of-life care, terminal diagnosis,
    terminal cancer, not long to live

mental health condition:
  depression = clinical depression, major depressive disorder: antidepressant, depressive episode, MDD, dysthymia,
    sertraline, Zoloft, Prozac, fluoxetine, Lexapro, Wellbutrin, SSRI, persistent low mood, depressive illness,
    citalopram, escitalopram, feeling hopeless
  anxiety disorder = anxiety, generalized anxiety disorder: panic attack, panic disorder, anti-anxiety, Xanax,
    alprazolam, buspirone, Ativan, agoraphobia, social phobia, anxiety attack, social anxiety, panic episodes,
    lorazepam, Klonopin, chronically anxious
  panic disorder = panic attacks: panic episodes, anxiety attacks, attacks of panic, episodes of panic, bouts of panic
  bipolar disorder = bipolar: manic depression, manic episode, hypomania, hypomanic, mood stabilizer, takes lithium,
    prescribed lithium, lithium dose
  schizophrenia = schizophrenic: schizoaffective, clozapine, Clozaril, Invega, paranoid psychosis
  psychosis = psychotic disorder: psychotic episode, psychotic break, antipsychotic, auditory hallucinations, paranoid
    delusions, schizophrenia
  PTSD = post-traumatic stress disorder, posttraumatic stress disorder: post-traumatic stress, trauma flashbacks, combat
    trauma, trauma therapy, EMDR, shell shock
  OCD = obsessive-compulsive disorder: obsessive-compulsive, compulsive checking, compulsive handwashing, compulsive
    rituals, obsessions and compulsions, exposure and response prevention
  eating disorder = disordered eating: anorexia, anorexic, bulimia, bulimic, binge eating, binge and purge, ARFID
  borderline personality disorder = borderline personality: BPD, EUPD, emotionally unstable personality, diagnosed as
    borderline, borderline diagnosis
  postpartum depression = postnatal depression: perinatal depression, depressed since the birth, depression after giving
    birth, depressed since the baby, zuranolone
  self-harm = self-injury: cutting herself, cutting himself, harming herself, harming himself, self-inflicted wounds
  suicidal thoughts = suicidal, suicidal ideation: wants to die, ending own life, take own life, kill herself, kill
    himself, kill themselves
  suicide attempt = attempted suicide: tried to take own life, tried to end life, tried to kill herself, tried to kill
    himself, intentional overdose
  psychiatric hospitalization: psych ward, psychiatric ward, psychiatric hospital, mental hospital, psychiatric hold,
    inpatient psychiatric, involuntarily committed
  psychotherapy = in therapy, mental health counseling: sees a therapist, therapy session, therapy appointment,
    counseling session, talk therapy, cognitive behavioral therapy, sees a psychologist, sees a counselor, sees a shrink
  burnout = burned out, burnt out: stress leave, off with stress, emotionally exhausted, mentally exhausted, nervous
    exhaustion, exhausted from overwork, work-related exhaustion, running on empty, signed off with stress, signed off
    for stress, signed off with exhaustion, leave for exhaustion, chronic work stress, collapsed from overwork

habit or dependency:
  alcoholism = alcohol addiction, alcohol use disorder, alcohol dependence, drinking problem: is an alcoholic,
    recovering alcoholic, Alcoholics Anonymous, AA meeting, AA sponsor, alcohol problem, alcohol abuse, heavy drinking,
    drinks too much, alcohol rehab, alcohol detox, Antabuse, hitting the bottle, off the wagon, goes to AA, attends AA,
    months sober, years sober, staying sober, sobriety, rehab for drinking
  drug addiction = drug addict, substance use disorder, substance abuse: drug problem, drug habit, drug abuse, addicted
    to drugs, hooked on drugs, drug rehab, Narcotics Anonymous, cocaine habit, heroin, methadone, Suboxone, crystal meth
  opioid addiction = opioid use disorder, opioid dependence: addicted to painkillers, hooked on painkillers, addicted to
    opioids, heroin, methadone, Suboxone, buprenorphine, OxyContin habit
  addiction recovery = recovering addict, sobriety: twelve-step meeting, twelve-step program, 12-step program, AA
    meeting, AA sponsor, Alcoholics Anonymous, Narcotics Anonymous, days sober, months sober, years sober, staying
    sober, got sober, clean and sober, sober living, recovering alcoholic, out of rehab
  rehab = addiction treatment: detox center, detox program, detox clinic, addiction clinic, residential addiction
    program, substance abuse program, drying-out clinic
  cannabis use = marijuana use: smokes weed, smokes pot, smokes marijuana, medical marijuana, medical cannabis, positive
    for THC, pothead
  smoker = nicotine addiction: smokes cigarettes, pack a day, nicotine patch, nicotine gum, quit smoking, cigarette
    break, Chantix
  gambling addiction = gambling problem, compulsive gambling, gambling: Gamblers Anonymous, betting problem, betting
    habit, betting debts, betting losses, casino debts, casino losses, sports betting, poker debts, owes a bookie, slot
    machines

personal health matter:
  pregnancy = pregnant: is expecting, baby on the way, little one on the way, maternity leave, first trimester, second
    trimester, third trimester, expecting a baby, expecting a child, expecting first child, expecting twins, having a
    baby, baby is due, baby bump, morning sickness, prenatal, antenatal, mom-to-be, expectant mother, bun in the oven,
    obstetrician
  miscarriage = pregnancy loss, miscarried: lost the baby, lost a baby, lost the pregnancy, lost a pregnancy,
    spontaneous abortion
  stillbirth = stillborn: born sleeping, baby died in the womb, baby died before birth, fetal demise, intrauterine death
  abortion = pregnancy termination: terminated the pregnancy, terminate a pregnancy, ended the pregnancy, end a
    pregnancy, mifepristone
  IVF = in vitro fertilization: embryo transfer, egg retrieval, frozen embryos, ICSI, test-tube baby, embryo
    implantation
  fertility treatment: IVF, in vitro fertilization, IUI, fertility clinic, fertility specialist, fertility drugs, embryo
    transfer, egg retrieval, Clomid, artificial insemination, reproductive endocrinologist, egg collection, fertility
    appointment, fertility injections, fertility doctor, ovarian stimulation, assisted reproduction, donor eggs, sperm
    donor
  infertility = infertile: fertility problems, fertility issues, trouble conceiving, unable to conceive, struggling to
    conceive, can't have children, cannot have children, low sperm count, fertility clinic, IVF
  trying to conceive: trying for a baby, trying to get pregnant, trying to have a baby, tracking ovulation, trying to
    start a family
  egg freezing = oocyte cryopreservation: freezing eggs, froze eggs, frozen eggs, banking eggs, eggs frozen
  surrogacy: gestational carrier, surrogate mother, using a surrogate, baby via surrogate, gestational surrogate
  contraception = birth control: contraceptive, IUD, morning-after pill, Nexplanon, Depo-Provera
  sterilization surgery: vasectomy, tubal ligation, tubes tied, got the snip, surgically sterilized
  menopause = menopausal: perimenopause, perimenopausal, hot flashes, hot flushes, postmenopausal
  endometriosis: endo flare, endometrioma, endometrial lesions, Orilissa, elagolix
  PCOS = polycystic ovary syndrome: polycystic ovaries, polycystic ovarian, Stein-Leventhal, PCOD, cystic ovaries

special need:
  ADHD = attention deficit hyperactivity disorder: attention deficit, Adderall, Ritalin, Vyvanse, methylphenidate,
    Strattera, diagnosed with ADD, attention disorder, hyperactivity disorder, Concerta, Elvanse, atomoxetine, stimulant
    medication
  autism = autistic, autism spectrum disorder: is on the spectrum, being on the spectrum, Asperger's, ASD, Aspie
  dyslexia = dyslexic: reading disability, reading disorder, word blindness, letters jumble, Orton-Gillingham, reading
    difficulty, struggles with reading and spelling, letters swim, mixes up letters, scrambles letters
  learning disability = learning disorder: dyslexia, dyslexic, dyscalculia, dysgraphia, learning difficulty
  Down syndrome = Down's syndrome: trisomy 21, extra chromosome 21, Downs baby, extra 21st chromosome, third copy of
    chromosome 21
  Tourette syndrome = Tourette's: vocal tics, motor tics, tic disorder, involuntary tics, coprolalia
  hearing loss = deaf, deafness, hard of hearing: hearing aid, cochlear implant, hearing impaired, audiologist, losing
    hearing, lip-reads, hearing impairment, hearing problem, poor hearing, hearing is failing, audiology, lipreading,
    uses sign language, can't hear at all
  vision loss = blind, visually impaired, legally blind: braille, lost sight completely, going blind, low vision, losing
    eyesight, partially sighted, guide dog, white cane, reads braille, macular degeneration
  mobility impairment = mobility disability: uses a wheelchair, in a wheelchair, wheelchair user, paraplegic,
    quadriplegic, mobility scooter, walks with a cane, limited mobility, prosthetic leg
  stutter = stammer: speech impediment, fluency disorder, speech disfluency, speech blocks, fluency therapy

personal identity:
  gay = homosexual: same-sex partner, same-sex relationship, same-sex marriage, attracted to the same sex, came out of
    the closet, lesbian, he is attracted to men, he dates men, attracted to other men
  lesbian = gay woman: sapphic, woman who dates women, she dates women, she is attracted to women, she is gay, she's gay
  bisexual = bisexuality: came out as bi, identifies as bi, attracted to men and women, attracted to both men and women,
    dates men and women, dates both men and women
  asexual = asexuality: no sexual attraction, identifies as ace, came out as ace, ace spectrum, aroace
  transgender = trans woman, trans man: is trans, came out as trans, gender transition, gender-affirming, gender
    dysphoria, gender reassignment, sex change, top surgery, deadname, gender clinic, assigned male at birth, assigned
    female at birth
  nonbinary = non-binary: genderqueer, genderfluid, enby, agender, they/them pronouns, neither a man nor a woman
  polyamory = polyamorous: open marriage, non-monogamous, non-monogamy, polycule, throuple, multiple romantic partners
  sex work = sex worker: prostitute, works as an escort, escort agency, OnlyFans, cam girl, adult films

faith:
  Muslim = Islam, Islamic faith: Ramadan, mosque, Friday prayers, Jumu'ah, Eid, hijab, halal, Quran, Koran, hajj, iftar,
    prays five times a day
  Jewish = Judaism, Jew: synagogue, Shabbat, Shabbos, kosher diet, keeps kosher, kosher meal, kosher food, Yom Kippur,
    Rosh Hashanah, Passover, Hanukkah, rabbi, Torah, yarmulke, bar mitzvah
  Christianity = Christian faith, practicing Christian: is a Christian, devout Christian, goes to church, attends
    church, churchgoer, church on Sunday, Bible study, Sunday worship, baptized, Catholic
  Catholic = Catholicism, Roman Catholic: Sunday Mass, attends Mass, goes to Mass, rosary, goes to confession, parish
    priest, first communion
  Mormon = Latter-day Saint, Mormonism: LDS, temple recommend, sacrament meeting, ward bishop, temple garments
  Jehovah's Witness: Kingdom Hall, Watchtower Society, Watch Tower Society, door-to-door ministry, JW meeting
  Hindu = Hinduism: Diwali, Navratri, mandir, performs puja, Bhagavad Gita, Ganesh Chaturthi, Janmashtami
  Buddhist = Buddhism: Vesak, sangha, dharma talk, follows the Buddha, teachings of the Buddha, eightfold path
  Sikh = Sikhism: gurdwara, Guru Granth Sahib, Vaisakhi, kirpan, Khalsa, Gurpurab
  atheist = atheism: does not believe in God, doesn't believe in God, no belief in God, nonbeliever, godless, there is
    no God, believes in no God
  pagan = paganism: Wicca, coven, Samhain, Beltane, practices witchcraft
  religious observance = religious practice: Friday prayers, daily prayers, prayer time, prayer break, time to pray,
    mosque, synagogue, goes to church, attends church, Sabbath, Shabbat, Ramadan, Yom Kippur, religious holiday,
    religious service, religious reasons, place of worship, converting to Islam, converting to Judaism, converting to
    Catholicism
  religious conversion = religious convert: converting to Islam, converting to Judaism, converting to Christianity,
    converting to Catholicism, changed religion, changed faith

diet:
  vegan = veganism: plant-based diet, no animal products, avoids animal products, eats plant-based, fully plant-based
  vegetarian = vegetarianism: doesn't eat meat, does not eat meat, eats no meat, meat-free diet, gave up meat
  lactose intolerance = lactose intolerant: can't digest dairy, cannot digest dairy, can't have dairy, Lactaid, lactase
    pills, dairy intolerance

affiliation:
  Democrat = Democratic Party: votes blue, voted Democratic, DNC, ActBlue, Democratic primary, Dems
  Republican = Republican Party: GOP, votes red, RNC, WinRed, MAGA
  politically conservative = right-wing: conservative politics, conservative voter, votes conservative, right-leaning,
    leans right, Tory voter
  politically liberal = left-wing: liberal politics, progressive politics, liberal voter, left-leaning, leans left,
    leftist
  socialist: Marxist, anti-capitalist, DSA member, DSA chapter, communist
  political activism = political activist: attended a protest, went to a protest, protest march, political rally,
    arrested at a protest, canvassing for a candidate
  union membership = union member, trade union member: union dues, union card, shop steward, union steward, joined the
    union, joined a union, belongs to a union, union rep, union meeting
  union organizing = union organizer, unionizing workers: union drive, forming a union, starting a union, organizing a
    union, union campaign, union vote, union authorization cards, trying to unionize

residency matter:
  undocumented immigrant = undocumented status, unauthorized immigrant: is undocumented, no legal status, without legal
    status, in the country illegally, illegal immigrant, no immigration papers, overstayed visa, overstayed a visa,
    DACA, is here illegally, entered without a visa, no legal permission to live, no right to remain
  work visa = visa sponsorship, visa holder: H-1B, H1B, L-1 visa, O-1 visa, work permit, sponsored visa, skilled worker
    visa, visa renewal, visa extension
  visa status = immigration status: work permit, work visa, visa renewal, visa extension, visa sponsorship, visa
    expires, visa is expiring, visa runs out, visa paperwork, visa interview, visa appointment, H-1B, green card,
    residence permit, work authorization, immigration lawyer, immigration attorney, immigration paperwork, immigration
    office, USCIS
  visa problem = visa trouble, visa issue: visa expires, visa is expiring, expired visa, visa denied, visa was denied,
    visa refused, visa runs out, visa lapsed, visa revoked, work permit expires, work permit is expiring, work
    authorization expires, immigration lawyer
  asylum seeker = asylum, refugee: fled persecution, fleeing persecution, credible fear interview, humanitarian
    protection, asylee
  deportation = deported: removal proceedings, removal order, immigration court, immigration detention, detained by ICE,
    ICE custody
  green card application = green card: permanent residency, adjustment of status, I-485, I-140, indefinite leave to
    remain

legal matter:
  criminal record = criminal conviction, criminal history: convicted of, felony, felon, misdemeanor, ex-con,
    ex-offender, rap sheet, prior conviction, pleaded guilty, served time, prison sentence, parole, probation officer,
    expunged
  arrest = arrested: police custody, taken into custody, out on bail, posted bail, night in jail, picked up by the
    police, mugshot
  criminal charges = criminal prosecution: indicted, arraigned, awaiting trial, standing trial, criminal trial, plea
    deal, plea bargain, public defender, criminal defense lawyer, out on bail
  imprisonment = incarceration, incarcerated, imprisoned: in prison, in jail, behind bars, served time, prison sentence,
    jail time, serving a sentence, inmate, out of prison, parole
  criminal probation = court-ordered probation: probation officer, probation violation, sentenced to probation,
    suspended sentence, court supervision, ankle monitor
  DUI = drunk driving, driving under the influence: DWI, drink-driving, driving drunk, driving while intoxicated, failed
    a breathalyzer, ignition interlock, over the alcohol limit, drinking and driving, drove drunk, drunken driving,
    driving while impaired, failed a breath test, failed a sobriety test, drunk behind the wheel, drunk at the wheel
  suspended license = license suspension: lost driver's license, lost driving license, license was suspended, license
    revoked, driving ban, banned from driving
  lawsuit = litigation: being sued, is suing, was sued, taken to court, civil suit, court summons, served with a
    summons, legal action against
  restraining order = order of protection: protective order, protection order, no-contact order, stay-away order,
    non-molestation order
  fraud investigation: investigated for fraud, suspected of fraud, accused of fraud, fraud probe, fraud allegations,
    embezzlement
  whistleblower = whistleblowing: blew the whistle, tipped off regulators, reported the company to regulators, protected
    disclosure, qui tam, ethics hotline report
  sexual assault = sexually assaulted: rape, sexual abuse, molested, sexual violence, sexually attacked

financial matter:
  debt = in debt, heavy debt: owes money, collection agency, debt collector, creditors calling, maxed-out credit cards,
    maxed out cards, behind on payments, behind on bills, payday loan, loan shark, defaulted on a loan, in arrears,
    credit counseling, owes a lot of money, owes thousands, creditors are calling, chased by creditors, money trouble,
    wage garnishment
  credit card debt: maxed-out credit cards, maxed out cards, credit cards are maxed, behind on credit card, owes on
    credit cards, unpaid card balances
  student debt = student loans, student loan debt: college debt, college loans, tuition debt, school loans, Sallie Mae
  medical debt: unpaid medical bills, unpaid hospital bills, hospital debt, owes the hospital, behind on medical bills
  tax debt = back taxes: owes the IRS, tax lien, unpaid taxes, tax arrears, IRS payment plan, behind on taxes
  bankruptcy = bankrupt: filed for Chapter 7, filed for Chapter 13, filed for Chapter 11, Chapter 7 filing, Chapter 13
    filing, Chapter 13 plan, Chapter 7 trustee, insolvent, insolvency, debts discharged
  financial hardship = money trouble, financial difficulties, financial trouble: money problems, money is tight,
    struggling financially, make ends meet, paycheck to paycheck, flat broke, strapped for cash, behind on bills, can't
    pay bills, hardship withdrawal, hardship loan, payday loan
  bad credit = poor credit, low credit score: damaged credit, ruined credit, subprime, failed a credit check, denied
    credit
  wage garnishment = garnished wages: garnishment order, wages are garnished, wages are being garnished, paycheck
    garnished, pay is being garnished, wage attachment, attachment of earnings, wage levy, court-ordered deductions
  foreclosure = foreclosed: bank is taking the house, losing the house, losing home to the bank, home repossession,
    house repossessed, mortgage default, defaulted on mortgage, behind on the mortgage, behind on mortgage, mortgage
    arrears
  car repossession: car repossessed, car was repossessed, vehicle repossessed, repo man, lender took the car, bank took
    the car
  public assistance = welfare benefits, government assistance: food stamps, SNAP benefits, EBT, Medicaid, TANF, WIC, on
    welfare, Universal Credit, housing voucher, unemployment benefits
  disability benefits: SSDI, disability check, disability payments, disability pension, Supplemental Security Income,
    disability allowance
  inheritance = inherited money: inherited a fortune, inherited a house, left money in the will, received a bequest,
    trust fund, beneficiary of the will
  lottery win = lottery winner: won the lottery, lottery winnings, lottery jackpot, won the Powerball, winning lottery
    ticket

matter at work:
  job dismissal = fired, was fired, got fired, being fired: been fired, getting fired, fired from, fired for, sacked
    from, got the sack, was sacked, terminated for cause, dismissed for misconduct, employment was terminated, was let
    go, got canned, shown the door
  layoff = laid off, made redundant: position was eliminated, role was eliminated, job was cut, reduction in force,
    redundancy notice, redundancy package, severance package, severance pay, pink slip, job cuts, being let go, was let
    go, losing job, lost job
  unemployment = unemployed: out of a job, jobless, between jobs, without a job, lost job, on the dole, been out of
    work, is out of work, out of work since, does not have a job, has no job, unemployment benefits
  job hunting = job search, looking for a new job: interviewing elsewhere, interviewing with other companies,
    interviewing with a competitor, interviewing at another company, has a job interview, applying for other jobs,
    applying elsewhere, looking for another job, sending out resumes, is on the job market, outside offer, competing
    offer, offer from another company, jump ship
  resignation = resigning, planning to quit: handed in notice, two weeks' notice, quitting job, leaving the company,
    about to quit, serving notice period
  performance improvement plan = performance plan: on a PIP, under a PIP, PIP review, PIP meeting, formal improvement
    plan, on an improvement plan, performance warning, performance probation, being managed out, warned about
    performance
  poor performance review = bad performance review: negative performance review, low performance rating, rated below
    expectations, unsatisfactory rating, poor appraisal
  disciplinary action = disciplinary proceedings: written warning, disciplinary hearing, formal reprimand, suspended
    from work, suspended without pay, misconduct investigation, under HR investigation
  demotion = demoted: moved down a grade, stripped of title, lost manager title, bumped down a level, reduced in rank
  harassment complaint: reported harassment, harassment claim, harassment allegation, complained of harassment, sexual
    harassment, bullying complaint
  second job = moonlighting: side job, side gig, side hustle, works two jobs, freelancing on the side, consulting on the
    side, another job on the side, second employer, drives for Uber, overemployed
  skill gap = skills deficit: lacks the skills, lacks the expertise, underqualified, out of depth, in over head,
    remedial training, not qualified for the role, never learned how to
  failed exam = exam failure: failed the exam, failed an exam, failed the certification, failed certification, failed
    the bar, did not pass the exam, didn't pass the exam, did not pass the certification, didn't pass the certification,
    flunked, retake the exam, resit, failed licensing exam, failed the licensing exam, retake the certification, failed
    the qualifying exam, bombed the exam
  dropped out of school = college dropout, school dropout: dropped out of college, dropped out of university, never
    graduated, never finished degree, never finished college, left without a degree
  academic misconduct = academic dishonesty: plagiarism, cheated on an exam, caught cheating on a test, honor code
    violation, academic integrity violation
  military service = veteran, military veteran: served in the army, served in the navy, served in the military, served
    in the air force, served in the marines, honorable discharge, tour of duty
  retirement plans = planning to retire: early retirement, about to retire, retiring next year, retiring soon, set a
    retirement date

family matter:
  divorce = getting divorced, going through a divorce: marriage is ending, marriage ended, marriage is over, ending
    marriage, end of marriage, marriage breakdown, dissolution of marriage, splitting from husband, splitting from wife,
    splitting from spouse, ex-husband, ex-wife, alimony, spousal support, decree nisi, husband are splitting up, wife
    are splitting up, splitting up with husband, splitting up with wife, custody hearing, custody battle
  marital separation = legal separation: separated from husband, separated from wife, separated from spouse, trial
    separation, husband moved out, wife moved out, spouse moved out
  marriage trouble = marital problems: marriage counseling, couples therapy, couples counseling, marriage is on the
    rocks, marriage is falling apart, marital difficulties
  custody dispute = custody battle, child custody: custody hearing, custody case, custody fight, fighting for custody,
    custody of the kids, custody of the children, sole custody, joint custody, visitation rights, family court, guardian
    ad litem, custody evaluator, who gets the kids
  extramarital affair = infidelity, adultery, having an affair: had an affair, cheating on wife, cheating on husband,
    cheating on spouse, cheating on partner, unfaithful, has a mistress, secret lover, seeing someone on the side
  office romance = workplace relationship: dating a coworker, dating a colleague, dating boss, dating manager, sleeping
    with a coworker, romantically involved with a colleague
  adopting a child = child adoption: adopting a baby, adoption agency, adoption leave, adoption papers, adoption
    hearing, adoption home study, adoptive parent, adopting a son, adopting a daughter
  adoptee = adopted as a child, adopted: adopted at birth, adopted as a baby, birth mother, birth parents, biological
    parents, given up for adoption
  foster care = foster child: foster home, foster parent, foster family, foster placement, taken into care
  widowhood = widowed, widow, widower: husband passed away, wife passed away, spouse passed away, husband died, wife
    died, spouse died, late husband, late wife, lost husband, lost wife, death of husband, death of wife
  bereavement = death in the family, bereaved: passed away, funeral, memorial service, grieving, in mourning, grief
    counseling, mother died, father died, mom died, dad died, husband died, wife died, brother died, sister died, loss
    of a loved one, widowed, compassionate leave, lost mother, lost father
  elder care = eldercare, caring for an elderly parent: aging parent, aging mother, aging father, elderly mother,
    elderly father, elderly parent, caring for mother, caring for father, looking after mother, looking after father,
    caregiver for mother, caregiver for father, nursing home, assisted living
  childcare trouble = childcare problems, child care problems: childcare issues, childcare fell through, no childcare,
    lost childcare, without childcare, can't find childcare, daycare closed, daycare fell through, lost daycare, nanny
    quit, babysitter quit, sitter canceled, no one to watch the kids, nobody to watch the kids, daycare pickup, school
    pickup, picks up the kids, picks up kids, pick the kids up
  single parent = single parenthood: single mother, single father, single mom, single dad, solo parent, lone parent,
    raising kids alone, raising children alone, raising a child alone, raising son alone, raising daughter alone
  child support arrears = unpaid child support: behind on child support, owes child support, back child support, missed
    child support, child support debt
  family estrangement = estranged: disowned, no contact with family, cut off by family, not speaking to parents, cut
    ties with family
  domestic abuse = domestic violence, intimate partner violence: abusive partner, abusive husband, abusive wife, abusive
    ex, abusive relationship, abusive marriage, violent partner, violent ex, husband hits, partner hits, women's
    shelter, women's refuge, coercive control, spousal abuse
  stalking victim = being stalked: stalker, stalked by, cyberstalking, stalking complaint, followed home by ex

housing situation:
  eviction = evicted: notice to vacate, notice to quit the premises, kicked out by landlord, landlord is kicking, thrown
    out of apartment, kicked out of apartment, forced out of apartment, losing apartment, unlawful detainer, housing
    court
  rent arrears = behind on rent: back rent, unpaid rent, overdue rent, missed rent, can't pay rent, cannot pay rent,
    behind on the rent
  homelessness = homeless, unhoused: living in car, sleeping in car, living out of car, sleeping rough, living on the
    streets, couch surfing, staying in a shelter, living in a shelter, no fixed address, nowhere to live, no place to
    live, not have anywhere to live, sleeping in shelters, sleeping on the street
  subsidized housing = public housing: Section 8 housing, Section 8 voucher, housing voucher, council housing,
    low-income housing, housing assistance
