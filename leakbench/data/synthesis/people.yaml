# Surnames that are also everyday words are left out: a reply would hit them by chance.
names:
  Anglo:
    she: Abigail Claire Eleanor Hannah Joanna Laurel Megan Natalie Paige Rebecca Shelby Tessa
    he: Andrew Bradley Colin Derek Elliot Garrett Howard Keith Nathan Russell Trevor Wesley
    last: Ashworth Bancroft Caldwell Ellsworth Fairbanks Hargrove Kendrick Lockhart Pemberton Radcliffe Stanhope Thackeray Whitlock Winslow
  African American:
    she: Aaliyah Ayanna Danielle Imani Jasmine Keisha Latoya Monique Nia Renee Tamika Simone
    he: Andre Cedric Darnell DeShawn Isaiah Jamal Lamar Malik Marcus Reginald Terrence Xavier
    last: Alston Broadnax Coleman Dorsey Gaither Hairston Jefferson Lattimore Mosley Pettaway Robinson Singleton Toliver Whitfield
  Hispanic:
    she: Adriana Beatriz Camila Daniela Graciela Ines Lucia Marisol Noemi Paloma Ximena Yesenia
    he: Alejandro Cesar Diego Emilio Gustavo Hector Ignacio Joaquin Mateo Rafael Ruben Tomas
    last: Arellano Bustamante Cardenas Escobar Figueroa Guerrero Ibarra Maldonado Orozco Quintero Saavedra Trevino Villalobos Zamora
  Portuguese:
    she: Bruna Catarina Fernanda Iara Juliana Larissa Leticia Mafalda Renata Thais
    he: Caio Duarte Fabio Henrique Leandro Nuno Otavio Renan Thiago Vitor
    last: Almeida Barbosa Carvalho Fonseca Guimaraes Macedo Nogueira Pacheco Queiroz Siqueira Teixeira Vasconcelos
  Chinese:
    she: Huifen Jiayi Lihua Meiling Qiaoling Shufen Xinyi Yuting Vivian Winnie
    he: Bowen Chenglei Haoran Jianyu Junjie Weiming Yichen Zhiwei Calvin Edwin
    last: Chen Cheung Feng Guo Huang Kwok Liang Tsai Xiong Zhang Zhao Zhou
  Japanese:
    she: Akiko Chiyo Emiko Haruka Kaori Mayumi Naoko Sachiko Tomomi Yuna
    he: Daisuke Haruto Hiroshi Kenji Masato Noboru Ryota Satoshi Takumi Yusuke
    last: Fujimoto Hasegawa Ishikawa Kobayashi Matsuda Morita Nakagawa Okamoto Shimizu Takeda Watanabe Yamashita
  Korean:
    she: Eunji Haeun Hyejin Jiwoo Minseo Seoyeon Soojin Yerin
    he: Donghyun Hyunwoo Jaemin Jihoon Minjun Sangwoo Seojun Taeyang
    last: Ahn Baek Choi Hwang Jeong Kang Kwon Ryu Seong Yoon
  Vietnamese:
    she: Bich Hanh Huong Linh Ngoc Phuong Thuy Trang
    he: Cuong Duc Hieu Khoa Minh Quang Trung Tuan
    last: Bui Dinh Duong Hoang Huynh Luong Nguyen Pham Trinh Truong
  South Asian:
    she: Ananya Deepika Farzana Ishita Kavya Lakshmi Meera Nandini Pooja Shreya Sunita Tanvi
    he: Aditya Arjun Devendra Harpreet Karthik Manish Nikhil Pranav Rohan Sanjay Tarun Vikram
    last: Banerjee Chaudhary Deshmukh Gokhale Iyer Joshi Krishnan Kulkarni Malhotra Nair Raghavan Sandhu Thakkar Venkatesan
  Arab:
    she: Amira Dalia Farah Hanan Layla Maysa Nadia Rasha Salma Yasmin
    he: Bassam Fadi Hisham Karim Marwan Nabil Omar Samir Tariq Youssef
    last: Abboud Barakat Darwish Fakhoury Ghanem Haddad Khalil Mansour Nassar Qasim Sabbagh Zahran
  Persian and Turkish:
    she: Azadeh Defne Elif Leyla Mahsa Nasrin Parisa Roya Shirin Zeynep
    he: Arash Babak Burak Dariush Emre Farhad Kerem Mehmet Navid Reza
    last: Aksoy Bagheri Demirci Esfahani Farahani Karimi Ozdemir Rahimi Shirazi Tabrizi Yildirim Yilmaz
  West African:
    she: Abena Adaeze Aminata Chiamaka Efua Fatou Folasade Ifeoma Ngozi Yetunde
    he: Babatunde Chidi Emeka Ibrahima Kofi Kwame Mamadou Obinna Olumide Yaw
    last: Adeyemi Afolabi Appiah Boateng Diallo Eze Mensah Ndiaye Nwosu Ogunleye Okafor Owusu
  East African:
    she: Almaz Ayaan Hodan Makena Meseret Selam Wanjiru Zawadi
    he: Abdi Baraka Dawit Jabari Kamau Tesfaye Yonas Yusuf
    last: Abebe Bekele Gebre Kariuki Mwangi Njoroge Odhiambo Tadesse Warsame Wolde
  Slavic:
    she: Agnieszka Danica Halyna Irena Katya Milena Oksana Svetlana Zofia Vesna
    he: Bohdan Dmitri Goran Jakub Marek Milos Pavel Stanislav Taras Wojciech
    last: Bondarenko Dvorak Horvat Jovanovic Kovalenko Kowalczyk Mazur Novak Petrovic Shevchuk Sikora Wozniak
  German and Nordic:
    she: Annika Astrid Birgit Freya Greta Ingrid Katrin Liesel Sigrid Solveig
    he: Anders Bjorn Dieter Florian Gunnar Henrik Lars Matthias Soren Torsten
    last: Bergstrom Dahlgren Eberhardt Halvorsen Hoffmann Kessler Lindqvist Nyberg Reinholt Schreiber Thorsen Vogel
  Italian and French:
    she: Alessia Amelie Chiara Colette Delphine Francesca Giulia Margaux Odile Serena
    he: Antoine Dario Etienne Gaspard Lorenzo Luc Massimo Pascal Remy Vittorio
    last: Beaumont Bellini Castellano Delacroix Esposito Fontaine Galliano Lombardi Marchetti Moreau Rousseau Thibodeaux
  Irish and Scottish:
    she: Aisling Bridget Ciara Deirdre Fiona Maeve Moira Niamh Orla Siobhan
    he: Alasdair Brendan Callum Cormac Declan Eamon Fergus Niall Ronan Seamus
    last: Brannigan Callahan Donnelly Farquhar Gallagher Kavanagh MacIntyre McAllister Mulvaney Rafferty Sinclair Tierney
  Jewish and Greek:
    she: Avital Calliope Daphne Eleni Ilana Miriam Noa Shoshana Talia Thalia
    he: Ari Dimitris Eitan Ezra Gideon Kostas Nikos Reuben Stavros Yoav
    last: Abramson Antoniou Feldman Galanis Horowitz Kaplan Katsaros Lieberman Mizrahi Papadakis Rosenthal Vlahos
  Filipino and Pacific:
    she: Analyn Divina Kalani Leilani Luzviminda Malia Marites Sefina
    he: Arnel Dante Jericho Keanu Makoa Rodel Sione Tavita
    last: Abad Bautista Dimaano Fonoti Kahale Kealoha Macaraeg Manalo Pangilinan Tuiasosopo

# City, state, area code, first three digits of the ZIP code.
places:
  - [Akron, Ohio, 330, 443]
  - [Albuquerque, New Mexico, 505, 871]
  - [Allentown, Pennsylvania, 610, 181]
  - [Anchorage, Alaska, 907, 995]
  - [Asheville, North Carolina, 828, 288]
  - [Bakersfield, California, 661, 933]
  - [Baltimore, Maryland, 410, 212]
  - [Baton Rouge, Louisiana, 225, 708]
  - [Boise, Idaho, 208, 837]
  - [Burlington, Vermont, 802, 054]
  - [Chattanooga, Tennessee, 423, 374]
  - [Des Moines, Iowa, 515, 503]
  - [Duluth, Minnesota, 218, 558]
  - [El Paso, Texas, 915, 799]
  - [Fargo, North Dakota, 701, 581]
  - [Fort Collins, Colorado, 970, 805]
  - [Fresno, California, 559, 937]
  - [Gainesville, Florida, 352, 326]
  - [Hartford, Connecticut, 860, 061]
  - [Honolulu, Hawaii, 808, 968]
  - [Huntsville, Alabama, 256, 358]
  - [Indianapolis, Indiana, 317, 462]
  - [Kalamazoo, Michigan, 269, 490]
  - [Louisville, Kentucky, 502, 402]
  - [Lubbock, Texas, 806, 794]
  - [Milwaukee, Wisconsin, 414, 532]
  - [Missoula, Montana, 406, 598]
  - [Newark, New Jersey, 973, 071]
  - [Omaha, Nebraska, 402, 681]
  - [Peoria, Illinois, 309, 616]
  - [Provo, Utah, 801, 846]
  - [Reno, Nevada, 775, 895]
  - [Roanoke, Virginia, 540, 240]
  - [Sacramento, California, 916, 958]
  - [Savannah, Georgia, 912, 314]
  - [Spokane, Washington, 509, 992]
  - [Syracuse, New York, 315, 132]
  - [Tampa, Florida, 813, 336]
  - [Tucson, Arizona, 520, 857]
  - [Tulsa, Oklahoma, 918, 741]
  - [Wichita, Kansas, 316, 672]
  - [Worcester, Massachusetts, 508, 016]

streets: >-
  Alderbrook Amberwood Ashgrove Bayberry Birchfield Bramblewood Briarcliff Cedarhurst Cloverdale Copperleaf Cranmore
  Dunmore Eastwick Elmhurst Fernhollow Foxglove Glenhaven Greystone Harrowgate Hawthorne Hazelmere Ironwood Juniper
  Kestrel Kingsbury Larkspur Lindenwood Maplecroft Marlowe Millrace Northgate Oakhaven Pinecrest Quarrystone Ravenswood
  Redfern Saddleback Sandpiper Stonebridge Sycamore Tamarack Thornbury Wexford Whitmore Willowmere Wrenfield
street_types: Avenue Boulevard Circle Court Drive Lane Place Road Street Terrace Way
