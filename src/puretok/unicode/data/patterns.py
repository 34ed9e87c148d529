"""What the reference's patterns match. Written by dev/derive_pattern_tables.py."""

# Entries are "names = table ^ ... ^ packed bounds ;", where ^ is exclusive or.
# Brackets such as [:alpha:] keep their colons.
PROPERTIES = """
cs inhighprivateusesurrogates inhighsurrogates inlowsurrogates surrogate =  ;
:ascii: ascii inbasiclatin = 0 80 ;
any = 0 110000 ;
newline = a 1 ;
inlatin1supplement = 80 80 ;
inlatinextendeda = 100 80 ;
inlatinextendedb = 180 d0 ;
inipaextensions = 250 60 ;
inspacingmodifierletters = 2b0 50 ;
incombiningdiacriticalmarks = 300 70 ;
ingreekandcoptic = 370 90 ;
incyrillic = 400 100 ;
incyrillicsupplement = 500 30 ;
inarmenian = 530 60 ;
inhebrew = 590 70 ;
inarabic = 600 100 ;
insyriac = 700 50 ;
inarabicsupplement = 750 30 ;
thaa thaana = 780 32 ;
inthaana = 780 40 ;
innko = 7c0 40 ;
insamaritan = 800 40 ;
inmandaic = 840 20 ;
insyriacsupplement = 860 10 ;
inarabicextendedb = 870 30 ;
inarabicextendeda = 8a0 60 ;
indevanagari = 900 80 ;
inbengali = 980 80 ;
ingurmukhi = a00 80 ;
ingujarati = a80 80 ;
inoriya = b00 80 ;
intamil = b80 80 ;
intelugu = c00 80 ;
inkannada = c80 80 ;
inmalayalam = d00 80 ;
insinhala = d80 80 ;
inthai = e00 80 ;
inlao = e80 80 ;
intibetan = f00 100 ;
inmyanmar = 1000 a0 ;
ingeorgian = 10a0 60 ;
inhanguljamo = 1100 100 ;
inethiopic = 1200 180 ;
inethiopicsupplement = 1380 20 ;
incherokee = 13a0 60 ;
inunifiedcanadianaboriginalsyllabics = 1400 280 ;
ogam ogham = 1680 1d ;
inogham = 1680 20 ;
inrunic = 16a0 60 ;
intagalog = 1700 20 ;
hano hanunoo = 1720 15 ;
inhanunoo = 1720 20 ;
buhd buhid = 1740 14 ;
inbuhid = 1740 20 ;
intagbanwa = 1760 20 ;
inkhmer = 1780 80 ;
inmongolian = 1800 b0 ;
inunifiedcanadianaboriginalsyllabicsextended = 18b0 50 ;
inlimbu = 1900 50 ;
intaile = 1950 30 ;
innewtailue = 1980 60 ;
inkhmersymbols = 19e0 20 ;
inbuginese = 1a00 20 ;
intaitham = 1a20 90 ;
incombiningdiacriticalmarksextended = 1ab0 50 ;
inbalinese = 1b00 80 ;
insundanese = 1b80 40 ;
inbatak = 1bc0 40 ;
inlepcha = 1c00 50 ;
inolchiki olchiki olck = 1c50 30 ;
incyrillicextendedc = 1c80 10 ;
ingeorgianextended = 1c90 30 ;
insundanesesupplement = 1cc0 10 ;
invedicextensions = 1cd0 30 ;
inphoneticextensions = 1d00 80 ;
inphoneticextensionssupplement = 1d80 40 ;
incombiningdiacriticalmarkssupplement = 1dc0 40 ;
inlatinextendedadditional = 1e00 100 ;
ingreekextended = 1f00 100 ;
ingeneralpunctuation = 2000 70 ;
joinc joincontrol = 200c 2 ;
lineseparator zl = 2028 1 ;
paragraphseparator zp = 2029 1 ;
insuperscriptsandsubscripts = 2070 30 ;
incurrencysymbols = 20a0 30 ;
incombiningdiacriticalmarksforsymbols = 20d0 30 ;
inletterlikesymbols = 2100 50 ;
innumberforms = 2150 40 ;
inarrows = 2190 70 ;
inmathematicaloperators = 2200 100 ;
inmiscellaneoustechnical = 2300 100 ;
incontrolpictures = 2400 40 ;
inopticalcharacterrecognition = 2440 20 ;
inenclosedalphanumerics = 2460 a0 ;
inboxdrawing = 2500 80 ;
inblockelements = 2580 20 ;
ingeometricshapes = 25a0 60 ;
inmiscellaneoussymbols = 2600 100 ;
indingbats = 2700 c0 ;
inmiscellaneousmathematicalsymbolsa = 27c0 30 ;
insupplementalarrowsa = 27f0 10 ;
brai braille inbraillepatterns = 2800 100 ;
insupplementalarrowsb = 2900 80 ;
inmiscellaneousmathematicalsymbolsb = 2980 80 ;
insupplementalmathematicaloperators = 2a00 100 ;
inmiscellaneoussymbolsandarrows = 2b00 100 ;
inglagolitic = 2c00 60 ;
inlatinextendedc = 2c60 20 ;
incoptic = 2c80 80 ;
ingeorgiansupplement = 2d00 30 ;
intifinagh = 2d30 50 ;
inethiopicextended = 2d80 60 ;
incyrillicextendeda = 2de0 20 ;
insupplementalpunctuation = 2e00 80 ;
incjkradicalssupplement = 2e80 80 ;
inkangxiradicals = 2f00 e0 ;
inideographicdescriptioncharacters = 2ff0 10 ;
idst idstrinaryoperator = 2ff2 2 ;
idsu idsunaryoperator = 2ffe 2 ;
incjksymbolsandpunctuation = 3000 40 ;
inhiragana = 3040 60 ;
inkatakana = 30a0 60 ;
inbopomofo = 3100 30 ;
inhangulcompatibilityjamo = 3130 60 ;
inkanbun = 3190 10 ;
inbopomofoextended = 31a0 20 ;
incjkstrokes = 31c0 30 ;
inkatakanaphoneticextensions = 31f0 10 ;
inenclosedcjklettersandmonths = 3200 100 ;
incjkcompatibility = 3300 100 ;
incjkunifiedideographsextensiona = 3400 19c0 ;
inyijinghexagramsymbols = 4dc0 40 ;
incjkunifiedideographs = 4e00 5200 ;
inyisyllables = a000 490 ;
inyiradicals = a490 40 ;
inlisu = a4d0 30 ;
vai vaii = a500 12c ;
invai = a500 140 ;
incyrillicextendedb = a640 60 ;
inbamum = a6a0 60 ;
inmodifiertoneletters = a700 20 ;
inlatinextendedd = a720 e0 ;
sylo sylotinagri = a800 2d ;
insylotinagri = a800 30 ;
incommonindicnumberforms = a830 10 ;
phag phagspa = a840 38 ;
inphagspa = a840 40 ;
insaurashtra = a880 60 ;
indevanagariextended = a8e0 20 ;
inkayahli = a900 30 ;
inrejang = a930 30 ;
inhanguljamoextendeda = a960 20 ;
injavanese = a980 60 ;
inmyanmarextendedb = a9e0 20 ;
incham = aa00 60 ;
inmyanmarextendeda = aa60 20 ;
intaiviet = aa80 60 ;
inmeeteimayekextensions = aae0 20 ;
inethiopicextendeda = ab00 30 ;
inlatinextendede = ab30 40 ;
incherokeesupplement = ab70 50 ;
inmeeteimayek = abc0 40 ;
inhangulsyllables = ac00 2bb0 ;
inhanguljamoextendedb = d7b0 50 ;
inprivateusearea = e000 1900 ;
incjkcompatibilityideographs = f900 200 ;
inalphabeticpresentationforms = fb00 50 ;
inarabicpresentationformsa = fb50 2b0 ;
invariationselectors = fe00 10 ;
inverticalforms = fe10 10 ;
incombininghalfmarks = fe20 10 ;
incjkcompatibilityforms = fe30 20 ;
insmallformvariants = fe50 20 ;
inarabicpresentationformsb = fe70 90 ;
inhalfwidthandfullwidthforms = ff00 f0 ;
inspecials = fff0 10 ;
inlinearbsyllabary = 10000 80 ;
inlinearbideograms = 10080 80 ;
inaegeannumbers = 10100 40 ;
inancientgreeknumbers = 10140 50 ;
inancientsymbols = 10190 40 ;
inphaistosdisc = 101d0 30 ;
lyci lycian = 10280 1d ;
inlycian = 10280 20 ;
cari carian = 102a0 31 ;
incarian = 102a0 40 ;
incopticepactnumbers = 102e0 20 ;
inolditalic = 10300 30 ;
goth gothic = 10330 1b ;
ingothic = 10330 20 ;
oldpermic perm = 10350 2b ;
inoldpermic = 10350 30 ;
inugaritic = 10380 20 ;
inoldpersian = 103a0 40 ;
deseret dsrt indeseret = 10400 50 ;
inshavian shavian shaw = 10450 30 ;
inosmanya = 10480 30 ;
inosage = 104b0 50 ;
elba elbasan = 10500 28 ;
inelbasan = 10500 30 ;
incaucasianalbanian = 10530 40 ;
invithkuqi = 10570 50 ;
todhri todr = 105c0 34 ;
intodhri = 105c0 40 ;
inlineara = 10600 180 ;
inlatinextendedf = 10780 40 ;
incypriotsyllabary = 10800 40 ;
inimperialaramaic = 10840 20 ;
inpalmyrene palm palmyrene = 10860 20 ;
innabataean = 10880 30 ;
inhatran = 108e0 20 ;
inphoenician = 10900 20 ;
inlydian = 10920 20 ;
inmeroitichieroglyphs mero meroitichieroglyphs = 10980 20 ;
inmeroiticcursive = 109a0 60 ;
inkharoshthi = 10a00 60 ;
inoldsoutharabian oldsoutharabian sarb = 10a60 20 ;
inoldnortharabian narb oldnortharabian = 10a80 20 ;
inmanichaean = 10ac0 40 ;
inavestan = 10b00 40 ;
ininscriptionalparthian = 10b40 20 ;
ininscriptionalpahlavi = 10b60 20 ;
inpsalterpahlavi = 10b80 30 ;
oldturkic orkh = 10c00 49 ;
inoldturkic = 10c00 50 ;
inoldhungarian = 10c80 80 ;
inhanifirohingya = 10d00 40 ;
ingaray = 10d40 50 ;
inruminumeralsymbols = 10e60 20 ;
inyezidi = 10e80 40 ;
inarabicextendedc = 10ec0 40 ;
oldsogdian sogo = 10f00 28 ;
inoldsogdian = 10f00 30 ;
sogd sogdian = 10f30 2a ;
insogdian = 10f30 40 ;
olduyghur ougr = 10f70 1a ;
inolduyghur = 10f70 40 ;
chorasmian chrs = 10fb0 1c ;
inchorasmian = 10fb0 30 ;
elym elymaic = 10fe0 17 ;
inelymaic = 10fe0 20 ;
inbrahmi = 11000 80 ;
inkaithi = 11080 50 ;
insorasompeng = 110d0 30 ;
inchakma = 11100 50 ;
mahajani mahj = 11150 27 ;
inmahajani = 11150 30 ;
insharada sharada shrd = 11180 60 ;
insinhalaarchaicnumbers = 111e0 20 ;
inkhojki = 11200 50 ;
inmultani = 11280 30 ;
inkhudawadi = 112b0 50 ;
ingrantha = 11300 80 ;
intulutigalari = 11380 80 ;
innewa = 11400 80 ;
intirhuta = 11480 60 ;
insiddham = 11580 80 ;
inmodi = 11600 60 ;
inmongoliansupplement = 11660 20 ;
intakri = 11680 50 ;
inmyanmarextendedc = 116d0 30 ;
inahom = 11700 50 ;
dogr dogra = 11800 3c ;
indogra = 11800 50 ;
inwarangciti = 118a0 60 ;
indivesakuru = 11900 60 ;
innandinagari = 119a0 60 ;
zanabazarsquare zanb = 11a00 48 ;
inzanabazarsquare = 11a00 50 ;
soyo soyombo = 11a50 53 ;
insoyombo = 11a50 60 ;
inunifiedcanadianaboriginalsyllabicsextendeda = 11ab0 10 ;
pauc paucinhau = 11ac0 39 ;
inpaucinhau = 11ac0 40 ;
indevanagariextendeda = 11b00 60 ;
insunuwar = 11bc0 40 ;
inbhaiksuki = 11c00 70 ;
inmarchen = 11c70 50 ;
inmasaramgondi = 11d00 60 ;
ingunjalagondi = 11d60 50 ;
maka makasar = 11ee0 19 ;
inmakasar = 11ee0 20 ;
inkawi = 11f00 60 ;
inlisusupplement = 11fb0 10 ;
intamilsupplement = 11fc0 40 ;
incuneiform = 12000 400 ;
incuneiformnumbersandpunctuation = 12400 80 ;
inearlydynasticcuneiform = 12480 d0 ;
cpmn cyprominoan = 12f90 63 ;
incyprominoan = 12f90 70 ;
inegyptianhieroglyphs = 13000 430 ;
inegyptianhieroglyphformatcontrols = 13430 30 ;
inegyptianhieroglyphsextendeda = 13460 fa0 ;
anatolianhieroglyphs hluw = 14400 247 ;
inanatolianhieroglyphs = 14400 280 ;
gukh gurungkhema = 16100 3a ;
ingurungkhema = 16100 40 ;
inbamumsupplement = 16800 240 ;
inmro = 16a40 30 ;
intangsa = 16a70 60 ;
inbassavah = 16ad0 30 ;
inpahawhhmong = 16b00 90 ;
kiratrai krai = 16d40 3a ;
inkiratrai = 16d40 40 ;
medefaidrin medf = 16e40 5b ;
inmedefaidrin = 16e40 60 ;
inmiao = 16f00 a0 ;
inideographicsymbolsandpunctuation = 16fe0 20 ;
intangut = 17000 1800 ;
intangutcomponents = 18800 300 ;
inkhitansmallscript = 18b00 200 ;
intangutsupplement = 18d00 80 ;
inkanaextendedb = 1aff0 10 ;
inkanasupplement = 1b000 100 ;
inkanaextendeda = 1b100 30 ;
insmallkanaextension = 1b130 40 ;
innushu = 1b170 190 ;
induployan = 1bc00 a0 ;
inshorthandformatcontrols = 1bca0 10 ;
insymbolsforlegacycomputingsupplement = 1cc00 2c0 ;
inznamennymusicalnotation = 1cf00 d0 ;
inbyzantinemusicalsymbols = 1d000 100 ;
inmusicalsymbols = 1d100 100 ;
inancientgreekmusicalnotation = 1d200 50 ;
inkaktoviknumerals = 1d2c0 20 ;
inmayannumerals = 1d2e0 20 ;
intaixuanjingsymbols = 1d300 60 ;
incountingrodnumerals = 1d360 20 ;
inmathematicalalphanumericsymbols = 1d400 400 ;
insuttonsignwriting = 1d800 2b0 ;
inlatinextendedg = 1df00 100 ;
inglagoliticsupplement = 1e000 30 ;
incyrillicextendedd = 1e030 60 ;
innyiakengpuachuehmong = 1e100 50 ;
toto = 1e290 1f ;
intoto = 1e290 30 ;
inwancho = 1e2c0 40 ;
nagm nagmundari = 1e4d0 2a ;
innagmundari = 1e4d0 30 ;
inolonal = 1e5d0 30 ;
inethiopicextendedb = 1e7e0 20 ;
inmendekikakui = 1e800 e0 ;
inadlam = 1e900 60 ;
inindicsiyaqnumbers = 1ec70 50 ;
inottomansiyaqnumbers = 1ed00 50 ;
inarabicmathematicalalphabeticsymbols = 1ee00 100 ;
inmahjongtiles = 1f000 30 ;
indominotiles = 1f030 70 ;
inplayingcards = 1f0a0 60 ;
inenclosedalphanumericsupplement = 1f100 100 ;
regionalindicator ri = 1f1e6 1a ;
inenclosedideographicsupplement = 1f200 100 ;
inmiscellaneoussymbolsandpictographs = 1f300 300 ;
emod emojimodifier = 1f3fb 5 ;
inemoticons = 1f600 50 ;
inornamentaldingbats = 1f650 30 ;
intransportandmapsymbols = 1f680 80 ;
inalchemicalsymbols = 1f700 80 ;
ingeometricshapesextended = 1f780 80 ;
insupplementalarrowsc = 1f800 100 ;
insupplementalsymbolsandpictographs = 1f900 100 ;
inchesssymbols = 1fa00 70 ;
insymbolsandpictographsextendeda = 1fa70 90 ;
insymbolsforlegacycomputing = 1fb00 100 ;
incjkunifiedideographsextensionb = 20000 a6e0 ;
incjkunifiedideographsextensionc = 2a700 1040 ;
incjkunifiedideographsextensiond = 2b740 e0 ;
incjkunifiedideographsextensione = 2b820 1690 ;
incjkunifiedideographsextensionf = 2ceb0 1d40 ;
incjkunifiedideographsextensioni = 2ebf0 270 ;
incjkcompatibilityideographssupplement = 2f800 220 ;
incjkunifiedideographsextensiong = 30000 1350 ;
incjkunifiedideographsextensionh = 31350 1060 ;
intags = e0000 80 ;
invariationselectorssupplement = e0100 f0 ;
insupplementaryprivateuseareaa = f0000 10000 ;
insupplementaryprivateuseareab = 100000 10000 ;
:cntrl: cc cntrl control = 0 20 5f 21 ;
nko nkoo = 7c0 3b 2 3 ;
samaritan samr = 800 2e 2 f ;
mand mandaic = 840 1c 2 1 ;
thai = e01 3a 5 1c ;
runic runr = 16a0 4b 3 b ;
tagalog tglg = 1700 16 9 1 ;
taile tale = 1950 1e 2 5 ;
bugi buginese = 1a00 1c 2 2 ;
bali balinese = 1b00 4d 1 32 ;
sund sundanese = 1b80 40 100 8 ;
batak batk = 1bc0 34 8 4 ;
yi yiii = a000 48d 3 37 ;
lisu = a4d0 30 7ab0 1 ;
bamu bamum = a6a0 58 c108 239 ;
saur saurashtra = a880 46 8 c ;
kali kayahli = a900 2e 1 1 ;
rejang rjng = a930 24 b 1 ;
taiviet tavt = aa80 43 18 5 ;
ital olditalic = 10300 24 9 3 ;
ugar ugaritic = 10380 1e 1 1 ;
oldpersian xpeo = 103a0 24 4 e ;
osma osmanya = 10480 1e 2 a ;
osage osge = 104b0 24 4 24 ;
aghb caucasianalbanian = 10530 34 b 1 ;
armi imperialaramaic = 10840 16 1 9 ;
nabataean nbat = 10880 1f 8 9 ;
phnx phoenician = 10900 1c 3 1 ;
lydi lydian = 10920 1a 5 1 ;
mani manichaean = 10ac0 27 4 c ;
avestan avst = 10b00 36 3 7 ;
inscriptionalparthian prti = 10b40 16 2 8 ;
inscriptionalpahlavi phli = 10b60 13 5 8 ;
hanifirohingya rohg = 10d00 28 8 a ;
kaithi kthi = 11080 43 a 1 ;
sora sorasompeng = 110d0 19 7 a ;
cakm chakma = 11100 35 1 12 ;
khoj khojki = 11200 12 1 2f ;
khudawadi sind = 112b0 3b 5 a ;
newa = 11400 5c 1 5 ;
tirh tirhuta = 11480 48 8 a ;
sidd siddham = 11580 36 2 26 ;
modi = 11600 45 b a ;
takr takri = 11680 3a 6 a ;
wara warangciti = 118a0 53 c 1 ;
sunu sunuwar = 11bc0 22 e a ;
egyp egyptianhieroglyphs = 13000 456 a f9b ;
tangsa tnsa = 16a70 4f 1 a ;
bass bassavah = 16ad0 1e 2 6 ;
nshu nushu = 16fe1 1 418e 18c ;
wancho wcho = 1e2c0 3a 5 1 ;
olonal onao = 1e5d0 2b 4 1 ;
mend mendekikakui = 1e800 c5 2 10 ;
:xdigit: ahex asciihexdigit xdigit = 30 a 7 6 1a 6 ;
bopo bopomofo = 2ea 2 2e19 2b 70 20 ;
copt coptic qaac = 3e2 e 2890 74 5 7 ;
cher cherokee = 13a0 56 2 6 9772 50 ;
canadianaboriginal cans = 1400 280 230 46 101ba 10 ;
tagb tagbanwa = 1760 d 1 3 1 2 ;
lepc lepcha = 1c00 38 3 f 3 3 ;
tfng tifinagh = 2d30 38 7 2 e 1 ;
radical = 2e80 1a 1 59 c d6 ;
idsb idsbinaryoperator = 2ff0 2 2 a 1f1 1 ;
java javanese = a980 4e 2 a 4 2 ;
meeteimayek mtei = aae0 17 c9 2e 2 a ;
co privateuse = e000 1900 e0700 fffe 2 fffe ;
lina lineara = 10600 137 9 16 a 8 ;
hatr hatran = 108e0 13 1 2 5 5 ;
merc meroiticcursive = 109a0 18 4 14 2 2e ;
phlp psalterpahlavi = 10b80 12 7 4 c 7 ;
hung oldhungarian = 10c80 33 d 33 7 6 ;
gara garay = 10d40 26 3 1d 8 2 ;
yezi yezidi = 10e80 2a 1 3 2 2 ;
brah brahmi = 11000 4e 4 24 9 1 ;
ahom = 11700 1b 2 f 4 17 ;
nand nandinagari = 119a0 8 2 2e 2 b ;
marc marchen = 11c70 20 2 16 1 e ;
kawi = 11f00 11 1 29 3 1d ;
mro mroo = 16a40 1f 1 a 4 2 ;
miao plrd = 16f00 4b 4 39 7 11 ;
khitansmallscript kits = 16fe4 1 1b1b 1d6 29 1 ;
sgnw signwriting = 1d800 28c f 5 1 f ;
adlam adlm = 1e900 4c 4 a 4 2 ;
armenian armn = 531 26 2 32 2 3 f583 5 ;
bidic bidicontrol = 61c 1 19f1 2 1a 5 37 4 ;
syrc syriac = 700 e 1 3c 2 3 110 b ;
myanmar mymr = 1000 a0 9940 1f 61 20 6c50 14 ;
khmer khmr = 1780 5e 2 a 6 a 1e6 20 ;
variationselector vs = 180b 3 1 1 e5f0 10 d02f0 f0 ;
oids otheridstart = 1885 2 891 1 15 1 f6c 2 ;
newtailue talu = 1980 2c 4 1a 6 b 3 2 ;
cham = aa00 37 9 e 2 a 2 4 ;
bhaiksuki bhks = 11c00 9 1 2d 1 e a 1d ;
cuneiform xsux = 12000 39a 66 6f 1 5 b c4 ;
tang tangut = 16fe0 1 1f 17f8 8 300 200 9 ;
hmnp nyiakengpuachuehmong = 1e100 2d 3 e 2 a 4 2 ;
patternwhitespace patws = 9 5 12 1 64 1 1f88 2 18 2 ;
enclosingmark me = 488 2 1634 1 61e 4 1 3 858b 3 ;
deva devanagari = 900 51 4 f 2 1a 9f60 20 7200 a ;
limb limbu = 1900 1f 1 c 4 c 4 1 3 c ;
lana taitham = 1a20 3f 1 1d 2 b 6 a 6 e ;
otheruppercase oupper = 2160 10 346 1a 1cc60 1a 6 1a 6 1a ;
mult multani = 11280 7 1 1 1 4 1 f 1 b ;
hmng pahawhhmong = 16b00 46 a a 1 7 1 15 5 13 ;
dupl duployan = 1bc00 6b 5 d 3 9 7 a 2 4 ;
hex hexdigit = ahex ^ ff10 a 7 6 1a 6 ;
connectorpunctuation pc = 5f 1 1fdf 2 13 1 ddde 2 18 3 ef 1 ;
mong mongolian = 1800 2 2 1 1 14 6 59 7 2b fdb5 d ;
glag glagolitic = 2c00 60 1b3a0 7 1 11 2 7 1 2 1 5 ;
hira hiragana = 3041 56 6 3 17f61 11f 12 1 1d 3 40ad 1 ;
cprt cypriot = 10800 6 2 1 1 2c 1 2 3 1 2 1 ;
gong gunjalagondi = 11d60 6 1 2 1 25 1 2 1 6 7 a ;
spaceseparator zs = 20 1 7f 1 15df 1 97f b 24 1 2f 1 fa0 1 ;
oidc otheridcontinue = b7 1 2cf 1 fe1 9 668 1 631 2 10ed 1 ce69 1 ;
pcm prependedconcatenationmark = 600 6 d7 1 31 1 180 2 50 1 107da 1 f 1 ;
malayalam mlym = d00 d 1 3 1 33 1 3 1 6 4 10 2 1a ;
loe logicalorderexception = e40 5 7b 5 af0 3 2 1 90fa 2 2 1 1 2 ;
tibetan tibt = f00 48 1 24 4 27 1 24 1 f 1 7 4 2 ;
linb linearb = 10000 c 1 1a 1 13 1 2 1 f 2 e 22 7b ;
gonm masaramgondi = 11d00 7 1 2 1 2c 3 1 1 2 1 9 8 a ;
:blank: blank = zs ^ 9 1 ;
separator z = zs ^ 2028 2 ;
dep deprecated = 149 1 529 1 903 1 1 1 829 2 8c5 6 2b9 2 ddcd6 1 ;
vith vithkuqi = 10570 b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 ;
khar kharoshthi = 10a00 4 1 2 5 8 1 3 1 1d 2 3 4 a 7 9 ;
diak divesakuru = 11900 7 2 1 2 8 1 2 1 1e 1 2 2 c 9 a ;
hebr hebrew = 591 37 8 1b 4 6 f528 1a 1 5 1 1 1 2 1 2 1 a ;
mcm modifiercombiningmark = 654 2 2 1 83 1 6 1 3 2 1e1 2 1 3 3 1 1f 1 ;
:space: space whitespace wspace = z ^ 9 5 77 1 ;
ecomp emojicomponent = 23 1 6 1 5 a 1fd3 1 d5 1 dd2b 1 f3d6 1a 1fb 5 5b0 4 c066c 60 ;
hyphen = 2d 1 7f 1 4dc 1 127b 1 809 2 e05 1 2e3 1 cd67 1 a9 1 57 1 ;
finalpunctuation pf = bb 1 1f5d 1 3 1 1c 1 dc8 1 1 1 4 1 2 1 f 1 3 1 ;
lt titlecaseletter = 1c5 1 2 1 2 1 26 1 1d95 8 8 8 8 8 c 1 f 1 2f 1 ;
cyrillic cyrl = 400 85 2 a9 1750 b a0 1 4c 1 1067 20 7840 60 578e 2 e200 3e 21 1 ;
geor georgian = 10a0 26 1 1 5 1 2 2b 1 4 b90 2b 2 3 1040 26 1 1 5 1 ;
initialpunctuation pi = ab 1 1f6c 1 2 2 2 1 19 1 dc8 1 1 1 4 1 2 1 f 1 3 1 ;
odi otherdefaultignorablecodepoint = 34f 1 e0f 2 653 2 8af 1 10fe 1 ce3b 1 4f 9 d0007 1 1 1e 60 80
f0 e10 ;
lao laoo = e81 2 1 1 1 5 1 18 1 1 1 17 2 5 1 1 1 7 1 a 2 4 ;
tulutigalari tutg = 11380 a 1 1 2 1 1 26 1 a 1 1 2 1 1 4 1 a 1 2 8 2 ;
letternumber nl = 16ee 3 a6f 23 2 4 e7e 1 19 9 e 3 76ab a 5a50 35 1cc 1 8 1 86 5 202a 6f ;
qmark quotationmark = 22 1 4 1 83 1 f 1 1f5c 8 19 2 e07 1 1c9 4 d 3 ce21 4 bd 1 4 1 5a 2 ;
telu telugu = c00 d 1 3 1 17 1 10 2 9 1 3 1 4 7 2 1 3 2 1 2 4 2 a 7 9 ;
kannada knda = c80 d 1 3 1 17 1 a 1 5 2 9 1 3 1 4 7 2 6 2 1 4 2 a 1 3 ;
sinh sinhala = d81 3 1 12 3 18 1 9 1 1 2 7 3 1 4 6 1 1 1 8 6 a 2 3 103ec 14 ;
idcompatmathstart = 2202 1 4 1 16 1 1b4a2 1 19 1 1f 1 19 1 1f 1 19 1 1f 1 19 1 1f 1 19 1 ;
beng bengali = 980 4 1 8 2 2 2 16 1 7 1 1 3 4 2 9 2 2 2 4 8 1 4 2 1 5 2 19 ;
gujarati gujr = a81 3 1 9 1 3 1 16 1 7 1 2 1 5 2 a 1 3 1 3 2 1 f 4 2 c 7 7 ;
oriya orya = b01 3 1 8 2 2 2 16 1 7 1 2 1 5 2 9 2 2 2 3 7 3 4 2 1 5 2 12 ;
hang hangul = 1100 100 1e2e 2 101 5e 71 1f 41 1f 76e1 1d 283 2ba4 c 17 4 31 27a4 1f 3 6 2 6 2 6 2 3
;
kana katakana = 30a1 5a 2 3 f0 10 d0 2f 1 58 cc0e a 1 2d b052 4 1 7 1 2 1 1 11f 3 32 1 e 4 ;
gran grantha = 11300 4 1 8 2 2 2 16 1 7 1 2 1 5 2 9 2 2 2 3 2 1 6 1 5 7 2 7 3 5 ;
gurmukhi guru = a01 3 1 6 4 2 2 16 1 7 1 2 1 2 1 2 2 1 1 5 4 2 2 3 3 1 7 4 1 1 7 11 ;
defaultignorablecodepoint di = odi ^ ad 1 56e 1 11ee 5 7fb 5 1a 5 31 5 1 a dd90 10 ef 1 bda0 4 14cf
8 c2e86 1 1e 60 80 f0 ;
uideo unifiedideograph = 3400 19c0 40 5200 5a0e 2 1 1 1 2 a 1 1 1 1 2 2 3 105d6 a6e0 20 103a 6 de 2
1682 e 1d31 f 26e 11a2 134b 5 1060 ;
idcompatmathcontinue = idcompatmathstart ^ b2 2 5 1 1fb6 1 3 b 1 f ;
tamil taml = b82 2 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c 4 5 3 3 1 4 2 1 6 1 e 15 113c5 32 d 1 ;
nchar noncharactercodepoint = fdd0 20 20e 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2
fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 fffe 2 ;
dashpunctuation pd = hyphen ^ ad 1 510 1 e41 1 c11 4 e04 1 1f 2 4 1 1c 1 1be 1 13 1 6f 1 5a 1 cd35 2
25 1 10c 1 e08 1 13e 1 ;
currencysymbol sc = 24 1 7d 4 4e9 1 7b 1 1f2 2 1f2 2 7 1 f5 1 107 1 245 1 99b 1 8c4 21 8777 1 55c3 1
6c 1 9a 1 db 2 3 2 1ff6 4 c31e 1 9b0 1 ;
cf format = pcm ^ ad 1 56e 1 11f1 1 7fc 5 1a 5 31 5 1 a de8f 1 f9 3 3434 10 8860 4 14cf 8 c2e86 1 1e
60 ;
ideo ideographic = uideo ^ 3006 2 19 9 e 3 c8c5 10e 2 1 1 1 2 a 1 1 1 1 2 2 3 44 2 6a 750a 1 1b 17f8
8 4d6 29 a 2467 18c 14504 21e ;
han hani = ideo ^ radical ^ 3005 2 34 1 13fa6 3 b 2 e 17f8 8 4d6 29 a 2467 18c ;
dash = pd ^ 2053 1 27 1 f 1 186 1 ;
patsyn patternsyntax = 21 f a 7 1a 4 1 1 1a 4 22 7 1 1 1 2 1 1 1 2 4 1 4 1 3 1 17 1 1f 1 1f18 18 8 f
2 13 1 a 131 2d0 a0 276 1e 46c 200 80 181 3 4 19 f 1 cd0d 2 105 2 ;
olower otherlowercase = aa 1 f 1 1f5 9 7 2 1e 5 60 1 34 1 d81 1 c2f 3f d 1 22 25 2b1 1 d 1 10 d d3
10 350 1a 792 2 7a1e 2 d2 1 81 3 3 2 362 4 9 1 5c16 1 2 3 1 2a 1 9 d875 3e ;
inherited qaai zinh = 300 70 115 2 1c4 b 1a 1 2e0 4 115b 1f 201 3 1 d 1 7 4 1 6 1 3 2 c6 40 20c 2 c2
21 f39 4 6b 2 cd65 10 10 e 3cf 1 e2 1 105a 1 bbc4 2e 2 17 220 3 11 8 2 7 1e 4 c2f52 f0 ;
modifiersymbol sk = 5e 1 1 1 47 1 6 1 4 1 3 1 209 4 c e 5 7 1 1 1 11 75 1 e 2 502 1 1734 1 1 3 b 3 d
3 d 3 d 2 109c 2 7663 17 9 2 67 2 3d0 1 e 2 5046 11 37b 1 1 1 a2 1 f417 5 ;
sd softdotted = 69 2 c4 1 119 1 1e 1 34 1 14 1 140 1 62 1 1 1 1909 1 33 1 d 1 3 1 84 1 9d 1 1a5 1 d6
2 b32 1 1a7a5 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 32 2 886 1 131 2 1a 1 ;
greek grek = 370 4 1 3 2 4 1 1 4 1 1 1 1 3 1 1 1 14 1 3f e 10 1926 5 32 5 4 5 54 1 140 16 2 6 2 26 2
6 2 8 1 1 1 1 1 1 1 1f 2 35 1 f 1 e 2 6 1 13 2 3 1 9 127 1 8a3e 1 55da 4f 11 1 d05f 46 ;
ethi ethiopic = 1200 49 1 4 2 7 1 1 1 4 2 29 1 4 2 21 1 4 2 7 1 1 1 4 2 f 1 39 1 4 2 43 2 20 3 1a
19e6 17 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 7d22 6 2 6 2 6 9 7 1 7 13cb1 7 1 4 1 2 1 f ;
latin latn = 41 1a 6 1a 2f 1 f 1 5 17 1 1f 1 1c1 27 5 1a1b 26 6 31 5 4 5 d 1 46 41 100 171 1 d 1 10
d 8d 2 6 1 1b 1 11 29 ad7 20 7aa2 66 3 43 2 2 1 1 1 8 15 e 330 2b 1 9 1 4 4f96 7 41a 1a 6 1a 825 6 1
2a 1 9 d745 1f 6 6 ;
ebase emojimodifierbase = 261d 1 db 1 10 4 1cc77 1 3c 3 2 1 2 3 75 2 2 b 15 13 3 1 4 3 1 3 7 1 1 1
18 1 c9 2 4 1 15 1 4 2 ae 3 3 5 53 1 10 3 9 1 b 1 23f 1 2 1 8 8 6 1 9 a 2 3 38 1 3d 2 1 2 1 1 11 3 1
d e5 3 2a 9 ;
ext extender = b7 1 218 2 36e 1 1b9 1 276 1 89 1 59 1 2f0 1 7f 1 943 1 38 1 263 1 18e 1 44 1 1389 1
2b 5 67 2 5d 3 6f16 1 5f6 1 3c2 1 16 1 89 1 6c 1 15 2 547b 1 810 2 5cb 1 1b 1 4 1 4c7 1 125 1 74 2
1f2 3 4cf 1 50a9 2 49c 2 1 1 7158 2 4b1 1 354 3 ;
ogrext othergraphemeextend = 9be 1 18 1 166 1 18 1 66 1 18 1 e8 1 1 1 4 2 1 2 9 2 67 1 18 1 77 1 f 1
935 1 1e 1 400 1 5 1 1 1 5 2 65 1 47 2 418 1 1021 2 7923 1 6c 1 55dd 2 1220 1 74 1 108 1 e 1 9 1 60
1 9 1 2 1 1 3 5 1 e0 1 c 1 f1 1 106 1 279 1 c 1 603 1 50ae 2 6173 2 6 6 c2ead 60 ;
innoblock = 2fe0 10 d210 80 160 20 3c0 40 b0 30 60 40 120 20 f0 50 50 30 110 d0 3f0 30 260 a0 1d0 b0
50 50 c0 40 1c0 60 100 40 b0 130 80 50 5a0 a40 16f0 1a80 40 6c0 390 1b0 40 c0 60 60 a0 40 1da0 2270
310 900 b0 f50 2c0 40 d0 30 250 70 c0 80 6b0 450 190 70 50 140 70 1d0 30 d0 30 1e0 100 20 60 310 50
40 50 b0 100 100 c00 400 a6e0 20 4760 9a0 220 5e0 23b0 adc50 80 80 f0 fe10 ;
graphemelink grlink = 94d 1 7f 1 7f 1 7f 1 7f 1 7f 1 7f 1 7f 1 6d 2 10 1 7c 1 6f 1 7f 1 c9 1 b4 2
6d9 2 1e 1 9d 1 28d 1 e3 1 65 2 46 2 118b 1 7a86 1 25 1 97 1 8e 1 6c 1 135 1 f6 1 5e51 1 606 1 29 1
e 1 39 1 79 2 8b 1 74 1 b4 1 62 1 80 3 71 1 7f 1 fc 1 7f 1 76 1 74 1 10d 1 103 2 a1 1 53 1 12 1 51 1
1a5 1 104 2 51 1 1a9 2 41ec 1 ;
arab arabic = 600 5 1 6 1 e 1 3 1 20 1 a b 1a 1 6c 1 22 50 30 f0 1f 1 2 5 4b 1 1d f250 73 10 16b 2
50 2 36 7 1 20 10 70 5 1 87 f63 1f 43 3 37 4 df00 4 1 1b 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1
1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 11 5 3 1 5 1 11 34 2 ;
mathsymbol sm = idcompatmathstart ^ 2b 1 10 3 3d 1 1 1 2d 1 4 1 25 1 1f 1 2fe 1 20f 3 1a3b 1 d 1 27
3 d 3 8b 1 27 5 6 1 44 5 5 2 4 1 2 1 2 1 7 1 1f 2 2 1 1 1 1f e 1 4 1 16 1 e1 20 2 5a 1 1e 19 28 6
1d5 1 9 1 36 8 6f 1 150 5 2 1f a 10 100 83 16 3f 4 20 2 102 30 15 2 6 cfdc 1 338 1 1 3 a4 1 10 3 3d
1 1 1 83 1 6 4 da1 2 e160 2 ;
:digit: decimalnumber digit nd = 30 a 626 a 86 a c6 a 19c a 76 a 76 a 76 a 76 a 76 a 76 a 76 a 76 a
76 a 60 a 76 a 46 a 116 a 46 a 746 a 26 a 12c a 80 a a6 a 6 a b6 a 56 a 86 a 6 a 89c6 a 2a6 a 26 a
c6 a 16 a 56 a 196 a 5316 a 586 a 886 a 6 a 31c a 80 a 3c a 90 a 116 a 156 a 76 a 176 a 66 a 6 14 4c
a 1a6 a 66 a 296 a 56 a f6 a 46 a 1a6 a 41d6 a 926 a 56 a 86 a 216 a 5f76 a ad4 32 940 a 1a6 a 1f6 a
f7 a 355 a 1296 a ;
no othernumber = b2 2 5 1 2 3 935 6 178 6 78 3 85 7 d9 7 11 9 1b1 a 435 14 473 a 1e0 1 695 1 3 6 6 a
c6 10 29 1 2d6 3c 4e 16 276 1e 569 1 494 4 8a a 1e 8 1 f 20 a 27 f 7570 6 58d1 2d 41 4 11 2 155 1b
24 4 534 8 19 7 27 9 4b 5 16 6 a0 2 2 10 2 2e 40 9 34 2 1e 3 4b 5 68 8 18 8 29 7 14a 6 160 1f 9e a
2a 4 70 7 86 14 17b 14 545 2 1ae 9 367 13 353 15 4b86 7 31e 17 6429 14 c 14 6c 19 154e 9 3a1 3b 1 3
1 4 4c 2d 1 f 3c2 d ;
lm modifierletter = olower ^ ext ^ aa 1 c 1 2 1 1fe 7 6 a 1c 1 1 1 56 1 2e 1 1e4 1 18b 2 10d 2 24 1
9 1 3 1 a0 1 a7 1 ff 1 89 1 59 1 c81 1 32 1 42b 1 41 3 1 2 4f2 10 350 1a 885 1 bf 1 20b 1 74bc 6 181
1 97 9 68 1 5815 2 dca 1 4cc 1 125 1 74 2 1f2 3 4cf 1 50a7 2 1fe 3 28 2 226 d 4050 4 1 7 1 2 3138 5
3af 1 103 1 354 3 4 1 ;
closepunctuation pe = 29 1 33 1 1f 1 ebd 1 1 1 75e 1 9a9 1 37 1 f 1 27a 1 1 1 1e 1 43e 1 1 1 1 1 1 1
1 1 1 1 1 1 50 1 20 1 1 1 1 1 1 1 1 1 194 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 40 1 1 1 21 1
425 1 1 1 1 1 1 1 2c 1 1 1 1 1 1 1 1ac 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 2 2 cd1e 1 d9 1 1d 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 3 1 11 1 1 1 1 1 aa 1 33 1 1f 1 2 1 2 1 ;
extendedpictographic extpict = a9 1 4 1 1f8d 1 c 1 d8 1 16 1 5a 6 f 2 16f 2 c 1 5f 1 46 1 19 b 4 3
c7 1 e7 2 a 1 9 1 3a 4 1 6 1 c 1 72 a 76 2 b 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 5 2d
3 9 1 e 1 e 1 174 2 1cf 3 13 2 33 1 4 1 4da 1 c 1 259 1 1 1 1bd66 100 d 3 1f 1 3c 6 c 2 e 1 2 a 12
39 1b f a 1 14 1 2 9 1 4 9 1b2 5 13e 8 10a 30 80 74 c 55 2b c 4 38 8 a 6 28 8 1e 52 c 2f 1 a 1 1b9
100 3fe ;
openpunctuation ps = pe ^ 28 2 31 1 1 1 1d 1 1 1 ebc 4 75d 2 97d 1 3 1 26 2 36 2 e 2 279 4 1d 2 43d
e 4f 2 1f a 193 16 3f 4 20 2 424 8 18 1 12 8 1ab a 2 8 1 3 cd1e 2 d7 2 1c 10 2 2 10 6 a9 2 31 1 1 1
1d 1 1 1 1 2 1 2 ;
emojipresentation epres = 231a 2 cd 4 3 1 2 1 209 2 15 2 32 c 2b 1 13 1 d 1 8 2 11 2 5 2 8 1 5 1 15
1 7 2 1 1 4 1 2 1 7 1 4 2 1c 1 23 1 1 1 4 3 1 1 3d 3 18 1 e 1 35b 2 33 1 4 1 1c4ae 1 ca 1 be 1 2 a
4b 1a 1 1 18 1 14 1 2 5 1 3 15 2 ae 21 c 9 1 46 1 16 c 2b 4 5 c 11 3 1 3 47 1 1 1 bb 2 3f d 4 1 18
12 1 1a 2 d 1 56 55 30 46 6 1 3 3 2 3 4 4 b 2 7 9 e3 c 4 1 11b 2f 1 a 1 b9 70 d 3 a 5 38 7 f 2 b 6 9
;
sentenceterminal sterm = 21 1 c 1 10 1 549 1 93 3 b4 1 2b 3 f6 1 3d 1 1 1 3 2 125 2 6e4 2 316 1 4 2
305 1 c6 2 9d 2 2d 1 5 1 13a 2 162 4 a2 2 a 2 2 2 1d 3 bb 2 41 2 3a4 1 17 2 9 3 caf 3 132 1 d 1 16 2
1ad 1 74fc 1 10e 2 e3 1 3 1 17e 2 56 2 5f 1 98 2 93 3 90 2 f9 1 5226 1 2 2 3b 1 3 2 a9 1 c 1 10 1 41
1 af4 2 4fd 5 2c 4 bd 2 75 4 7f 3 81 2 6 1 10 2 58 2 1 2 6c 1 12a 2 75 2 175 2 5 f 69 2 f9 3 205 1 1
1 fb 2 57 2 1a4 2 2b4 2 4a 2 4b29 2 85 1 41 2 b 1 229 2 128 1 4e06 1 1de8 1 ;
term terminalpunctuation = sterm ^ 2c 1 d 2 342 1 8 1 23b 1 48 1 e 1 e7 8 1 1 eb 1 37 6 2 1 1 3 21 1
5fb 2 ac 1 4 6 44e 1 1 4 384 3 e8 1 3 1 27 1 1 2 2 1 354 1 df 3 1201 1 a 1 1 2 1b1 1 74fc 1 10e 1 e6
3 2d0 1 117 1 5370 2 2 2 b6 1 d 2 48 1 43a 1 30 1 486 1 c7 1 1d0 6 44 6 59 4 4ac 5 1ec 1 212 1 c 2
168 2 4db 2 1a0 1 2d 1 7fe 5 46c4 1 35d 1 6bef 1 1 2 ;
changeswhencasemapped cwcm = geor ^ grek ^ vith ^ cher ^ 41 1a 6 1a 3a 1 a 17 1 1f 1 40 1 54 1 1c 2
e 2 2 1 1 4 5d 1 12 6 1b 1 2 1 1 1 2 3 2 1 4 1 5 2 1 1 2 2 1 7 1 2 1 1 2 3 6 5 1 a 2 a6 1 2f 1 4 1 9
1 4d 3 d e 6 1 5 1 3 82 8 a6 1 26 a 27 b74 1 b83 b 9b 5 32 5 4 5 e 1 3 1 10 1 30 1 40 9c 2 1 1 60 bd
1 1 3 b 3 d 3 d 3 d 2 12b 2 6 1 1b 1 11 20 3 2 331 34 716 71 1 2 1 2 7 66 7 4 3 2 794c 2e 12 1c 86 e
2 3e 9 f 3 3 2 5 1 19 1 1e 2 2 4 7 18 2 35c 1 11 1 4f9a 7 c 5 409 1a 6 1a 1e5 4f 11 1 25f 50 60 24 4
24 784 33 d 33 5d 16 a 16 b1a 40 5560 40 6380 46 16ba 44 ;
omath othermath = idcompatmathstart ^ arab ^ 5e 1 371 3 2 1 1a 2 2 2 20a 5 1 6 1 e 1 3 1 20 1 a b 1a
1 6c 1 22 50 30 f0 1f 1 2 5 4b 1 1d 1716 1 1b 3 b 1 20 4 18 2 e 2 41 d 4 1 3 2 4 5 12 1 4 1 2 a 1 1
3 5 6 1 3 2 2 2 1 3 1 6 3 4 5 5 4b 5 2 4 1 2 1 2 1 1 1 5 2 2 4 2 4 12 2 2 1 1 1 7 1 1 6 2 1c 1 4 1
16 1 e9 4 a8 2 1 1 18 1 11 1 1bd 2 c 9 5 5 5 2 2 2 3 5 e 1 1 1 2 6 18 2 39 1 1 1 1d 4 9 2 156 2 1f a
193 16 3f 4 20 2 d152 73 10 16b 2 50 2 36 7 1 20 10 61 1 1 1 4 1 7 5 1 87 3f 1 1 1 f21 1f 43 3 37 4
c500 55 1 47 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 41 1 4 2 8 1 7 1 1c 1 4 1 5 1 1 3 7 1 154 2 124 2 32 16f0
2 ;
math = omath ^ sm ^  ;
n number = nd ^ no ^ nl ^  ;
casedletter lc = cwcm ^ idcompatmathstart ^ 138 1 54 1 1c 2 e 1 3 1 62 1 12 6 1b 1 2 1 1 1 2 3 2 1 4
1 5 2 1 1 2 2 1 7 1 2 1 1 2 3 6 5 1 1 1 8 2 11 95 1 8c 3 27 1 163 1 27 1 1777 2c 3f d 2 3 1 10 1 c
101 2 1 1 262 1 4 1 2 a 1 1 3 5 6 1 3 1 3 2 1 3 1 2 4 1 2 4 5 5 16 20 82 1 4 1 16 1 297 34 787 1 2 1
2 5 68 1 7a4b 2 3f 8 15 1 6 1 19 1 23 1 1 1 24 1 335 23 1 7 5 9 12897 55 1 47 1 2 2 1 2 2 2 4 1 c 1
1 1 7 1 41 1 4 2 8 1 7 1 1c 1 4 1 5 1 1 3 7 1 154 2 124 734 a 1 14 6 6 ;
emoji = extpict ^ 23 1 6 1 5 a 234e 1 27c 1 1 7 1 2 1 1 3 2 1 4 1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5
c b 2 2 1 1 2 1 1 12 1 2 2 6 a 2 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 14 2 5 6 1 4 2 1
4 1 2 9 1 1 2 53 3 1c898 4 1 ca 1 30 d 3 1f 1 3c 4 3d 53 3 d 2c 4 9 7 2 ae 22 2 70 2 2 1 3 2 53 2 3
1 4 5 fe 1 47 3 6 1 18 7 2 2 8 c 1 2 4 2 1 4 2 d 2 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 cc
5 8 2 3 4 a 3 1 1 2 3 1 2 a 3 74 c 55 b c 4 1 f c 4 38 8 a 6 28 8 1e 52 100 70 d 3 a 5 38 7 f 2 b 6
9 7 100 3fe ;
cased = lc ^ olower ^ oupper ^  ;
common zyyy = 0 41 1a 6 1a 2f 1 f 1 5 17 1 1f 1 1c1 27 5 5 2 14 74 1 9 1 6 1 1 1 27d 1 6 1 e 1 3 1
20 1 9c 1 204 1 81 2 4d9 1 195 4 122 1 5ef 3 47 2 cb 2 1 1 4cd 1 d 1 7 4 1 6 1 3 2 1 305 c 2 57 1 b
3 b 1 f 11 21 3f 26 1 3 2 6 1 1b 1 11 29 3 4 29a 16 b 15 3a0 100 274 2 20 1 69 200 5e 192 15 1 1 1
19 f 8 4 4 5b 2 3 1 5a 2 93 10 20 26 9 1 30 40 1f 51 2f 1 58 a8 19c0 40 5900 22 66 3 a5 a f4 1 a0 1
18b 1 e 2 51d2 2 d0 a 16 23 1 13 1 4 93 1 1 20 1a 6 1a b a 1 2d 2 40 7 1 7 a 5 102 3 4 2d 3 9 50 d
33 2d e4 1b b9a4 4 f5c fa 6 1b4 9c 74 3c f6 a 27 2 3e 3 11 8 2 7 1e 4 3d d5 14 c 14 c 57 9 19 87 55
1 47 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 41 1 4 2 8 1 7 1 1c 1 4 1 5 1 1 3 7 1 154 2 124 2 32 1471 44 4c
3d 2c2 2c 4 64 c f 2 f 1 f 1 25 a ae 38 1a 1 2 d 2c 4 9 7 2 e 6 9a 3d8 4 11 3 d 3 77 4 5f 6 c 4 1 f
c 4 38 8 a 6 28 8 1e 2 c 4 2 3e 154 c e 2 d 3 a 5 38 7 f 2 b 6 9 7 93 1 66 c0407 1 1e 60 ;
othersymbol so = radical ^ a6 1 2 1 4 1 1 1 3d1 1 10a 2 7f 2 ce 1 a 1 13 2 f7 1 203 1 175 1 82 6 1 1
84 1 cf 1 29 1 187 3 f 1 1 3 2 6 14 1 1 1 1 1 85 8 1 6 1 2 5 4 c5 2 2f0 a 2d3 1 2d2 1 9d 22 161 a 9
9 583 2 1 4 1 2 a 1 1 2 6 6 1 1 1 1 1 1 4 1 b 2 e 1 1 2 1 1 3a 2 9 5 2 4 1 2 1 2 1 7 1 1f 2 2 1 1 1
1f 10c 8 4 14 2 7 2 51 1 1e 19 28 6 48 16 b 51 4e 16 b7 1 9 1 36 8 6f 1 f8 2c 2c 40 100 200 30 15 2
6 27 2 20 1 69 e5 6 165 2 19e 10 4 1 d 2 c 1 15 2 6 2 150 2 4 a 20 26 9 1 10 1f b 1e 8 1 f 20 a 27 f
140 19c0 40 5690 37 361 4 a 2 1 1 23d 3 52c6 10 7f 1 2d 3 1e4 1 3 1 4 2 d 2 139 9 39 11 2 3 1 d 3 1
2f 2d 67a 2 24f 1 c76 1 895 8 4 11 4b4a 4 5 1 5156 1 f63 f0 10 1b4 9c 74 3c f6 a 27 2 3c 5 3 16 2 7
1e 4 3d 15 42 3 1 ba 57 4a9 200 37 4 32 8 1 e 1 2 6c8 1 b5c 1 81 1 2d1 2c 4 64 c f 2 f 1 f 1 25 17
a1 38 1d d 2c 4 9 7 2 e 6 9a fb 5 2d8 4 11 3 d 3 77 4 5f 6 c 4 1 f c 4 38 8 a 6 28 8 1e 2 c 4 2 3e
154 c e 2 d 3 a 5 38 7 f 2 b 6 9 7 93 1 5c ;
mc spacingmark = ogrext ^ 903 1 37 1 2 3 8 4 1 2 32 2 3b 2 6 2 2 2 36 1 3a 3 42 1 3a 3 8 1 1 2 35 2
3c 1 6 2 2 2 72 1 1 2 3 3 1 3 34 3 3d 4 3d 2 3a 1 2 1 1 2 2e 1 e 2 3b 2 5 3 1 3 35 2 4c 2 6 7 13 2
14a 2 3f 1 ab 2 4 1 6 1 2 2 19 2 a 3 2 7 15 2 2 6 2 1 a 3 719 1 7 8 1 2 15a 4 2 3 4 2 1 6 e0 2 3a 1
1 1 9 1 1 2 8 6 91 1 39 4 40 1 1e 1 4 2 3f 1 2 3 1 1 35 8 8 2 ab 1 15 1 314 1 8816 2 2 1 58 2 32 10
8e 1 30 1 30 2 4 2 2 2 6f 2 2 2 18 1 2d 1 1 1 6d 1 2 2 5 1 ed 2 1 2 1 2 1 1 53b1 2 1060 1 1 1 7f 1
2d 3 4 2 73 1 18 2 3b 1 30 3 9 1 e 1 5d 3 3 2 ac 3 1f 2 3b 1 1 4 2 2 2 2 15 2 55 2 f 1 1 2 67 3 8 2
3 1 6b 2 6 1 1 2 1 1 2 1 ee 2 6 4 2 1 71 3 8 2 1 1 6d 1 1 2 6e 1 1 2 4 1 105 3 9 1 f8 5 1 2 7 1 1 1
8e 3 8 4 4 1 54 1 1d 2 3e 1 197 1 e 1 6a 1 7 1 2 1 d5 5 4 2 1 1 15e 2 c 1 30 2 8 2 41ea 3 e24 37
c9098 60 ;
otherpunctuation po = term ^ 22 2 1 3 2 1 4 1 10 1 1b 1 44 1 5 1 e 2 7 1 49a 6 60 1 5 1 2c 2 14 2 2
1 5c 4 9d 1 1 1 e9 1 3e 1 139 1 8c 1 78 1 79 1 186 1 c 1 16f 1 5a 1 b4 4 1 4 7 1 70 1 4a 5 4 2 71 4
ab 1 264 1 477 2 26 2 5 1 2 1 213 2 80 7 5 2 ae 1 3 1 9b 4 c0 8 b 1 342 2 8 4 1 3 8 9 2 1 2 1 2 3 6
8 1 1 1 a c9d 1 1 2 70 1 8f 2 4 3 2 1 2 9 1 2 1 1 2 2 a 4 2 a 3 3 3 9 1 1 4 1 1b0 1 39 1 bd 1 7577 1
a 1 73 1 181 2 82 3 1 1 31 1 30 1 61 6 3 4 10 2 7c 1 81 1 5331 2 1 2 4 1 16 1 14 2 2 4 12 3 6 1 1 2
96 2 1 3 2 1 4 1 10 1 1b 1 28 1 19a 3 46c 1 3cf 1 110 6 2 1 26 1 76 1 42 1 581 2 83 1 33 2 51 2 12 1
1 1 5f 1 199 2 75 2 d 1 68 1 fa 1 4 3 7a 1 1c d 4c 1 181 1 109 1 9c 1 5c 3 2 3 53 1 3 3 5f a d7 1 62
2 2a 1 2d4 b af 1 ff1 2 3b47 2 231 1 12b 2 147 1 6aa8 1 b73 1 35e 2 ;
p punct punctuation = po ^ pd ^ pc ^ qmark ^ 22 1 4 3 31 1 1 1 1d 1 1 1 ebc 4 75d 2 9a8 2 36 2 e 2
279 4 1d 2 43d e 4f 2 1f a 193 16 3f 4 20 2 404 4 3 2 1 2 e 2 2 a 2b 8 1ab 4 4 2 2 8 cd22 2 d7 2 1c
c 6 2 10 6 a3 1 4 3 31 1 1 1 1d 1 1 1 1 2 ;
dia diacritic = grlink ^ sk ^ qaai ^ b7 1 1f8 12 4 c e 5 7 1 1 1 60 1 8 5 6 d 4 1 5 1 108 2 2 1 d1 1
37 11 1 1b 1 1 1 2 1 1 8e 3 1 2 17 1 6e 2 4 2 3 3 43 1b 5b b 3a b 22 2 6e 1 f 8 29 a 10 1c 3d 1 34 1
4a 1 7f 1 7f 1 40 3 3c 1 18 1 e6 1 7f 1 18a 6 1 1 79 5 4b 2 1b 1 1 1 1 1 4 2 42 2 2 2 3e 1 70 1 2b 2
4 5 19 7 1 1 a 2 2c1 3 469 9 1 1 9 1 15b 3 139 8 2 1 3f 2 b 3 65 1 36 9 72 1 4f 2 40 6 55 1 d 1 15 1
34 3f 55 4 c 25 217 2 c2 21 bfe 3 8d 1 af 1 1fe 2 cc 1 7572 1 c 2 1 1 1c 2 52 2 25 9 68 1 6f 2 e6 12
39 4 84 1 31 1 95 3 41 4 99 4 9 1 82 1 4f31 1 93 11 23d 10 1e 2 140 1 2d 2 25d 1 582 6 1 2a 1 9 27d
3 aa 2 23b 6 26 1 1a 5 18f 3 46 b 31 4 f9 1 3a 1 b8 1 56 3 69 1 b2 1 52 1 29 7 3 5 5d 2 d 2 63 1 7c
1 fc 1 f6 1 182 1 108 1 3fe 1 217 1 14ec f 369a 5 3b 7 234 2 222 11 50 2 3ffe 4 1 7 1 2 216e 6 ebd
3e c2 7 177 1 3d 4 2fe 2 2e0 7 6d 3 1 3 ab0 5 c0d00 f0 ;
s symbol = so ^ sm ^ sk ^ sc ^  ;
oalpha otheralphabetic = glag ^ 345 1 1d d 240 e 1 1 1 2 1 2 1 1 48 b 30 d 1 7 10 1 65 7 4 4 2 2 4 1
23 1 1e 10 66 b 65 2 3 9 1 3 1 4 6a 1 3c c 3 7 6 14 36 2 2 f 1 2 5 3 a 2 1d 3 3a 7 2 2 2 2 a 1 a 2
1d 3 3a 5 4 2 2 2 4 1 1e 2 3 1 b 3 3a 8 1 3 1 2 15 2 16 3 4 3 3a 7 2 2 2 2 9 2 a 2 1e 1 3b 5 3 3 1 3
a 1 28 5 39 7 1 3 1 3 8 2 b 2 1d 3 3a 7 1 3 1 3 8 2 b 2 f 1 c 4 3a 7 1 3 1 3 a 1 a 2 1d 3 4b 6 1 1 1
8 12 2 3d 1 2 7 12 1 63 1 2 6 1 2 10 1 a3 13 9 b 1 24 6e c 1 1 2 4 17 4 4 3 1 3 2 7 3 4 d c 1 1 a 4
674 2 1e 2 1e 2 1e 2 42 13 bc 2 22 1 76 c 4 9 de 5 39 a 2 14 4a 2 b 3 31 5 30 f 3c 3 1e 9 2 2 39 b
32 13 19c 22 6c1 34 716 60 180 20 7874 8 22 2 162 1 8 1 17 5 58 2 32 10 1 1 39 1 26 5 1c c 2d 4 30 c
25 1 43 e c 1 8 2 2d 3 32 1 1 3 2 2 5 1 2c 5 5 1 ed 8 4f33 1 857 5 686 3 1 2 5 4 314 4 41 1 141 2 4f
1 103 3 35 e 2d 2 b 3 2d 9 9 1 3d 3 24 c 12 2 39 3 30 d e 2 5c 9 2 1 6 1 2 1 9d a 17 4 3a 7 2 2 2 2
a 1 a 2 54 9 1 1 2 1 1 4 1 2 67 d 1 3 6a 12 ed 7 2 7 1d 2 52 f 1 1 6a b 67 e 101 d f7 6 1 2 2 2 3 1
1 1 8e 7 2 6 4 1 1c a 2a 5 1 4 12 b 2e e 197 8 1 7 53 16 1 e 7a 6 3 1 1 2 1 3 1 1 3 1 42 5 1 2 1 4
15c 4 9 2 1 1 30 7 3 3 41dd 11 e20 1 1 37 7 4 5d 2 4cac 1 23f0 1 8b7 1 7e8 1a 6 1a 6 1a ;
incb = grlink ^ qaai ^ glag ^ 300 70 115 2 1c4 b 1a 1 2e0 4 f8 1 17f 1 ff 1 6d 2 1a 1 a 2 1d 1 4d 1
2 3 1 1 8 1 51 1 2 6 d 8 62 1 2 6 1 2 b 7 49 2 1b 1 1 1 1 1 37 e 1 4 2 2 5 b 1 24 9 1 66 4 1 6 5 2
19 2 4 3 10 4 d 1 2 2 6 1 f 1 2bf 3 3b2 2 1e 2 1e 2 1e 2 40 2 1 7 8 1 2 9 1 1 9 1 2d 3 1 1 75 2 22 1
76 3 4 2 9 1 6 3 db 2 2 1 3a 1 1 7 3 1 2 8 6 a 2 1 80 4 30 a 4 2 27 9 c 2 20 4 2 2 2 2 38 1 1 2 3 1
1 3 3a 8 2 2 3d4 1 bf3 60 8f 3 ee 20 22e 2 763f 4 1 a 20 2 50 2 110 1 8 1 19 2 9e 1 1a 12 d 1 26 8
19 b 2e 3 30 1 2 4 2 2 27 1 43 6 2 2 2 2 c 1 8 1 2f 1 33 1 1 3 2 2 5 2 1 1 2a 2 f7 1 2 1 4f35 1 30f
2 16e 2 3d6 5 686 3 1 2 5 4 28 3 aa 2 23d 4 41 5 13d 2 4f 4 46 b 31 4 7b 1 36 e 2d 2 b 2 31 4 3 1 7
1 3d 3 24 5 1 6 40 1 c 2 34 9 a 4 2 1 5f 3 2 1 1 2 6 1 2 1 9d 1 3 7 16 2 3a 1 1 1 1 1 16 1 e 7 3 5
43 1 2 6 1 1 2 1 1 3 8 1 e 2 55 8 3 2 1 1 17 1 51 1 2 6 1 1 2 1 1 2 2 1 eb 1 2 4 6 2 2 1 1b 2 55 8 2
1 2 1 6a 1 1 1 2 6 1 1 65 1 1 1 2 4 1 4 104 9 2 1 f5 1 a 2 6 1 90 4 2 2 25 a 28 1 1 4 2 4 12 6 2 3
2e d 1 1 197 7 1 6 54 16 2 7 1 2 1 2 7a 6 3 1 1 2 1 5 3 1 48 2 3 1 15d 2 b 2 34 5 5 1 19 1 14e5 1 6
f 2cc8 c 3 2 9c1 5 3b 7 418 1 3f 4 51 1 b 2 4cab 2 14c6 2 6 6 cf 3 7bb 37 4 32 8 1 e 1 16 5 1 f 5df
1 a0 7 177 1 3d 4 1fc 4 fe 2 2e0 7 6d 7 ab0 5 c0c20 60 ;
combiningmark m mark = oalpha ^ dia ^ sk ^ vs ^ b7 1 1f8 12 4 c e 5 7 1 1 1 56 1 9 1 8 5 17 1 5 1
10d 2 cf 1 48 1 d e 1 1 1 2 1 1 86 8 4 1 8d 2 49 10 66 b 43 2 7 1 2f 1 2b 3 2c 1 40 1 9 1 c 2 1 7 6
f 72 1 8c 1 43b 1 93 1 b3 2 df 2 4 5 19 7 1 1 a 2 718 2 480 1 41 6 55 1 58 3f 55 4 c 3 2fd 21 3c5 34
895 1 af 1 2cc 1 7573 3 c 1 1c 2 79 9 68 1 6f 2 134 1 b6 1 95 3 42 1 1 1 99 4 9 1 4fb4 1 93 11 3ad 1
2d 2 25d 1 582 6 1 2a 1 9 567 6 26 1 1a 1 315 1 149 1 209 1 8a 1 5d4 1 64 1 19a7 1 392a 2 222 11 44
1 b 2 3ffe 4 1 7 1 2 c9e 1 14c7 2 db 3 7bb 37 4 32 8 1 e 1 16 5 1 f 580 3e 47e 4 c40 1a 6 1a 6 1a
271 5 ;
:punct: posixpunct = s ^ p ^  ;
mn nonspacingmark = incb ^ ogrext ^ me ^ 300 70 113 7 107 2d 1 1 1 2 1 2 1 1 48 b 30 15 10 1 65 7 2
6 2 2 1 4 23 1 1e 1b 5b b 3a 9 9 1 18 4 1 9 1 3 1 5 2b 3 3b 9 2a 18 1 20 37 1 1 1 4 8 8 7 a 2 1d 1
3a 1 1 1 2 4 12 1 a 2 1a 1 2 2 39 1 4 2 4 2 2 3 3 1 1e 2 3 1 b 2 39 1 4 5 1 2 19 2 16 6 1 1 3a 1 1 2
1 4 10 3 a 2 1e 1 3b 1 1 1 c 1 9 1 28 1 3 1 37 1 1 3 5 3 1 3 8 2 b 2 1d 1 3a 1 2 2 1 1 3 3 1 4 7 2 b
2 1c 2 39 2 1 1 2 4 12c7 2 1d3ed 5 ;
graphemeextend grext = mn ^ ogrext ^ me ^  ;
caseignorable ci = mn ^ lm ^ sk ^ cf ^ me ^ 27 1 6 1 b 1 7c 1 2cf 1 1d7 1 94 1 1a23 2 a 1 2 1 ddeb 1
3e 1 2 1 b1 1 6 1 b 1 ;
lo otherletter = ethi ^ arab ^ ideo ^ hang ^ linb ^ hebr ^ cprt ^ lao ^ mult ^ taml ^ lina ^ dupl ^
aa 1 f 1 100 1 4 4 d0 1 2fc 37 2b 2 b 5 1 6 1 e 1 3 37 18 66 1 1 7 1 10 2 a 3 2 11 1 1 1e 1d 3 30 26
b 1 18 21 15 16 2a 19 7 b 1d 1 7 2 5 9 29 19 1 1d 4 36 3 1 12 1 7 a 10 f 4 8 2 2 2 16 1 7 1 1 3 4 3
1 10 1 d 2 1 3 e 2 a 1 8 6 4 2 2 16 1 7 1 2 1 2 1 2 1f 4 1 1 13 3 10 9 1 3 1 16 1 7 1 2 1 5 3 1 12 1
f 2 17 1 b 8 2 2 2 16 1 7 1 2 1 5 3 1 1e 2 1 3 f 1 10 1 3b 5 3 3 1 4 9 1 e 15 a 8 1 3 1 17 1 10 3 1
1a 3 2 1 2 2 1e 1 4 8 1 3 1 17 1 a 1 5 3 1 1f 2 1 2 f 2 11 9 1 3 1 29 2 1 10 1 5 3 8 3 18 6 5 12 3
18 1 9 1 1 2 7 3a 30 1 2 c 6 6b 1 2 9 9 1 1 7 1 a 26 1 3f 8 1 24 1b 5 73 2b 14 1 10 6 4 4 3 1 3 2 7
3 4 d c 1 2ce 20 13 a 67 26c 2 11 1 1a 5 4b 6 8 7 12 d 13 e 12 e d 1 3 f 34 28 1 43 23 1 35 7 5 2 22
1 1 5 46 a 1f 31 1e 2 5 b 2c 4 1a 36 17 9 35 b0 2f 11 8 36 1e d 2 a 2c 1a 24 29 3 a 1e 71 4 1 6 1 2
3 1 43a 4 bf7 38 29f 1 19 9 4 2 8 3 1 1 4 56 8 1 1 5a 4 1 5 2b 70 20 30 2f 41 1f 6d81 15 1 477 43 28
8 10c 4 10 a 2 42 1 31 46 a9 1 67 1 3 7 1 3 1 4 1 17 1d 34 e 32 3e 6 3 1 1 2 b 1c a 17 3d 2f 2d 5 2
9 a 5 1 29 17 3 1 8 14 10 1 6 3 1 3 32 1 1 3 2 2 5 2 1 1 1 18 2 3 b 7 1 cd 23 4f3b 1 a 1 88 11 17d
10 7f 1 2c 4 166 a 1 2d 2e2 1d 3 31 2f 20 d 14 1 8 6 26 a 1e 2 24 4 8 80 4e 62 28 8 34 5c 34 24c 16
a 17 9 1f 41 13 1 2 a 16 a 1a 46 38 6 2 40 1 f 4 1 3 1 1d 2a 1d 3 1d 23 8 1 1c 1b 36 a 16 a 13 d 12
6e 49 b7 24 26 4 1 1 110 1f 1 2a 6 2 4a 21 a 1 8 16 2a 12 2e 15 1b 17 c 35 39 2 2 1 d 2d 20 19 1a 24
1d 1 2 1 8 23 3 1 c 30 e 4 15 1 1 1 23 12 1 19 13 2 68 1 6 2f 26 8 2 2 2 16 1 7 1 2 1 5 3 1 12 1 c 5
1e a 1 1 2 1 1 26 1 1 19 1 1 1 2c 35 12 4 14 3 1e 30 14 2 1 1 b8 2f 29 4 24 30 14 1 3b 2b d 1 47 1b
25 7 b9 2c d3 8 2 1 2 8 1 2 1 18 f 1 1 1 5e 8 2 27 10 1 1 1 1c 1 a 28 7 1 15 1 b 2e 13 1 12 49 c7 21
1f 9 1 25 11 1 31 1e 70 7 1 2 1 26 15 1 19 6 1 2 1 20 e 1 147 13 f 1 1 d 1 22 7c 1 f 32 d 39b e6 c4
a4c 61 f 430 11 6 19 f9b 5 247 1ab9 1e 6e2 239 7 1f 11 4f 11 1e 12 30 33 15 5 13 1b3 28 195 4b 5 1
93 1 401b 123 f 1 1d 3 2 1 e 4 b34 4 226a 1 1f5 2d 21 1 141 1e 12 2c 1e4 1b e5 1e 2 1 20f c5 62b 2 ;
changeswhenlowercased cwl = lt ^ 41 1a 65 17 1 7 21 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3
2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 3 1 7 1 2 1 2 1 2 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1
1 1 1 1 1 1 1 121 1 1 1 3 1 8 1 6 1 1 3 1 1 1 2 1 11 1 9 23 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 5 1 2 1 1 2 2 33 30 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 2 26 b49 26 1 1 5 1 2d2 56 893 1 6 2b 2 3 140 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 8 6 a 8 8 8 8 6 b 1 1 1 1 1 1 1
8 8 48 4 c 4 c 4 c 5 b 4 12a 1 3 2 6 1 2d 10 13 1 332 1a 730 30 30 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 8 3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1
1 1 4 1 794d 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 13 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 87 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 a 1 1 1 1 2 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5
1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 3 1 5 1 1 1 1 1 1 1 18 1 572b 1a 4c5 28 88 24 9c b 1 f 1
7 1 2 6ea 33 9d 16 b3a 20 5580 20 7aa0 22 ;
changeswhencasefolded cwcf = cwl ^ cher ^ b5 1 29 1 69 1 35 1 1c5 1 7c 1 d 2 3 2 19 2 3 1 191 1 16f8
9 211 2 e4 8 8 8 8 8 a 3 2 1 a 3 2 1 2a 3 2 1 db08 7 c 5 ;
changeswhentitlecased cwt = cwl ^ cwcm ^ 1c4 1 2 1 2 1 26 1 ede 2b 2 3 ;
changeswhenuppercased cwu = cwt ^ lt ^ 1c4 1 2 1 2 1 26 1 ede 2b 2 3 ;
lu uppercaseletter = cwl ^ lt ^ 3d2 3 1d2d 1 4 1 3 3 2 3 2 1 3 5 6 1 3 1 3 2 2 2 1 1 a 2 5 1 1a 10
346 1a 1af30 1a 1a 1a 1a 1a 1a 1 1 2 2 1 2 2 2 4 1 8 1a 1a 1a 2 1 4 2 8 1 7 1b 2 1 4 1 5 1 1 3 7 1b
1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1e 19 21 19 21 19 21 19 21 19 21 1 ;
:upper: upper uppercase = lu ^ oupper ^  ;
ll lowercaseletter = cwt ^ 138 1 54 1 1c 2 e 1 3 1 5 1 2 1 2 1 26 1 2f 1 12 6 1b 1 2 1 1 1 2 3 2 1 4
1 5 2 1 1 2 2 1 7 1 2 1 1 2 3 6 5 1 1 1 8 2 11 95 1 b6 1 163 1 27 1 b47 2b 2 3 c00 2c 3f d 2 3 1 10
1 c 101 2 1 1 26a 1 3 2 3 1 1b 1 4 1 4 1 2 2 8 4 26 10 350 1a 787 1 2 1 2 5 68 1 7a4b 2 3f 8 15 1 6
1 19 1 23 1 1 1 24 1 335 23 1 7 5 9 128b1 1a 1a 7 1 12 1a 1a 1a 4 1 1 1 7 1 b 1a 1a 1a 1a 1a 1a 1a
1a 1a 1a 1a 1a 1a 1a 1a 1a 1a 1c 1c 19 1 6 1a 19 1 6 1a 19 1 6 1a 19 1 6 1a 19 1 6 1 1 734 a 1 14 6
6 ;
:lower: lower lowercase = ll ^ olower ^  ;
ids idstart = lo ^ cased ^ lm ^ olower ^ nl ^ oupper ^ oids ^ 2e2f 1 ;
l letter = ids ^ nl ^ oids ^ 2e2f 1 ;
xids xidstart = ids ^ 37a 1 ab8 1 7f 1 21e7 2 cbc1 6 196 2 74 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 11f 2 ;
unknown zzzz = ids ^ m ^ :punct: ^ n ^ cf ^ nl ^ z ^ oids ^ 20 5f 21 2d8f 1 10d1d0 ;
assigned = zzzz ^ co ^ 0 110000 ;
cn unassigned = assigned ^ 0 d800 800 102000 ;
:print: print = assigned ^ 0 20 5f 21 1f88 2 ;
c other = zzzz ^ cf ^ 0 20 5f 21 ;
:graph: graph = print ^ zs ^  ;
:alpha: alpha alphabetic = ids ^ oalpha ^ oids ^ 2e2f 1 ;
idc idcontinue = alpha ^ dia ^ nd ^ oidc ^ vs ^ sk ^ pc ^ b7 1 1f8 12 4 c e 5 7 1 1 1 56 1 9 1 8 5
17 1 5 1 1de 1 48 1 d e 1 1 1 2 1 1 86 8 4 1 8d 2 49 10 66 b 43 2 7 1 2f 1 2b 3 2c 1 40 1 9 1 c 2 1
7 6 f 72 1 8c 1 43b 1 93 1 b3 2 df 2 4 5 19 7 1 1 a 2 718 2 308 1 177 1 41 6 55 1 58 3f 55 4 c 3 2fd
d 4 1 3 c 27 1 15 1 387 34 895 1 31b 2 5f 1 7582 1 1c 2 79 9 68 1 6f 2 134 1 b6 1 95 3 42 1 1 1 99 4
9 1 4fb4 1 93 11 3ad 1 2d 2 25d 1 582 6 1 2a 1 9 567 6 26 1 1a 1 315 1 149 1 209 1 8a 1 5d4 1 64 1
19a7 1 392a 2 222 11 44 1 b 2 3ffe 4 1 7 1 2 c9e 1 14c7 2 db 3 7bb 37 4 32 8 1 e 1 16 5 1 f 580 3e
47e 4 c40 1a 6 1a 6 1a 271 5 ;
:word: word = idc ^ oidc ^ me ^ 2118 1 15 1 387 34 945 1 26b 2 1c093 1a 6 1a 6 1a ;
xidc xidcontinue = idc ^ 37a 1 2d20 2 cbc1 6 196 2 74 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ;
:alnum: alnum = alpha ^ nd ^  ;
graphemebase grbase = c ^ grext ^ 0 200c 1 1b 2 ddff6 60 2ff80 ;
"""

# What \w matches outside brackets, and not inside.
BARE_WORD_EXTRAS = "²³¹¼½¾"

# Characters that match each other when case is ignored: the first of each pair, the
# second, and the groups of more than two.
CASE_PAIRS = (
    """
41 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 2 1 1 1 1 1 1 66 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1
1 1 1 1 1 20 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2 3 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 3 1 1 2 2 1 2 1 1 3 1 1 1 2 1 1 1 1 1 2 1 1 1 1 1 1 2 2 2 1 2 3 2
1 2 1 1 2 2 1 4 3 e 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 6 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2
2 2 2 2 2 2 8 1 3 1 1 1 3 1 1 2 2 2 2 2 1 1 a 5 3 1 1 4 1 1 5 c 5 5 16 1 d2 2 4 5 1 1 2 7 2 1 1 2 2
1 1 1 2 1 2 1 4 2 1 1 5 1 2 1 2 1 5 1f 9 2 2 2 2 2 2 2 2 2 2 2 4 5 3 6 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 2 2 1 1 1 1 1 1 1 1 2 1 3 1 1 1 1 1 1 2 1 1 1 1 31 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 a 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 b4a 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 2 6 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1
2a1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 894 f0 4 11 72 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 c 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 9 1 1 1 1 1 b 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 9 1 1 1 1
1 c 2 2 2 9 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 9 1 1 1 1 1 1
1 9 1 2 10 d 1 f 1 4 e 13f 2e 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 14 333 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 731 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 31 7 2 2 7 3 b 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 9 2 5 794e 2 2 2 2 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 14 2 2 2 2 2 2 2 2 2
2 2 2 2 88 2 2 2 2 2 2 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 b 2 3 2 2 2 2 5
5 2 2 2 2 2 2 2 2 2 2 2 2 b 1 2 2 2 2 2 2 2 5 2 3 4 6 2 2 1b 5310 41c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 4c6 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 89 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9d 1 1 1 1 1 1 1 1 1 1 2
1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 2 1 6eb 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9e 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 b3b 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5581 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 7aa1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
""",
    """
61 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 2 1 1 1 1 1 1 66 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1
1 1 1 1 1da0 -1d26 -77 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2 3 2 2 2 2 2 2 2 3 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 c5 10 -d0 2 cf -cc ce 1 -cb 51 7c 2 -c9 ce 3 -6d 73 -1 -cf
a4 a59f -a56d 3 -52 55 -d4 2 2 db -d8 db -d6 db -d8 da 1 -d7 2 dc -d9 4 3a -29 2 2 2 2 2 2 2 3 2 2 2
2 2 2 2 2 6 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2 2 2 2 2 2 2 2a32 -2a29 2a2a 18 1 -2a3d 47
3 -45 2 2 2 2 2a20 -2 3 7b3b 1 1f -3e 1d 4 -7b4c 7b4b -7b3f -a 7b61 -14 1 -2 -a43f 2 4 86 1 1 -c -47
1 1 1 1d 1 1 1c05 -1c22 2 1 2 1 4 2 1 1 5 1 2 1 2 1 1c18 -1c0c 2 2 2 2 2 2 2 2 2 2 2 2 a -1 3 55 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 -2f 1 2 2 1 1 1 1 1 1 1 1 2 1 3 1 1 1 1 1 1 2 1 1 1 1 12 4 2 2 2 2 2 2 2 2
2 2 2 2 2 2 a 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 10 -d 2 2 2 2 2 2 3 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 32 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 277a 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 6 -109d 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 8eb1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
-97c7 1 1 1 1 1 88d 8af3 -7b1a 7b63 -89c5 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 c 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 9 1 1 1 1 1 1 1
9 1 1 1 1 1 b 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 9 1 1 1 1 1 c 2 2 2 9 1 1 1 1 1 1 1 4b 1 d 1 1 1 f 1 1d
1 -f 1 f 1 -73 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 9 1 3 10 c 1 f 1 3 10 152 22 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 5 34c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 747 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 7 2 2 7 3 b 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 9 2 5 794e 2 2
2 2 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 14 2 2 2 2 2 2 2 2 2 2 2 2 2 88 2 2 2 2 2 2 4 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 b 2 3 2 2 2 2 5 5 2 31 -2d 2 2 2 2 2 2 2 2 2 3aa -39e 2
2 2 2 2 2 2 5 2 3 4 6 2 2 1b 5310 43b 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4ce 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 89 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9c 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1
1 1 1 1 2 1 704 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 7e 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 b3b 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 5581 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7aa3 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
""",
)
LARGER_CASE_GROUPS = """
KkK Ssſ µΜμ ÅåÅ Ǆǅǆ Ǉǈǉ Ǌǋǌ Ǳǲǳ ͅΙιι Ββϐ Εεϵ Θθϑϴ Κκϰ Ππϖ
Ρρϱ Σςσ Φφϕ ΩωΩ Ввᲀ Ддᲁ Ооᲂ Ссᲃ Ттᲄᲅ Ъъᲆ Ѣѣᲇ ᲈꙊꙋ Ṡṡẛ
"""

# "ss=ßẞ": a string, and the single characters that fold to it.
LONG_FOLDS = """
aʾ=ẚ ff=ﬀ ffi=ﬃ ffl=ﬄ fi=ﬁ fl=ﬂ ẖ=ẖ i̇=İ ǰ=ǰ ss=ßẞ st=ﬅﬆ ẗ=ẗ ẘ=ẘ
ẙ=ẙ ʼn=ŉ άι=ᾴ ήι=ῄ ᾶ=ᾶ ᾶι=ᾷ αι=ᾳᾼ ῆ=ῆ ῆι=ῇ ηι=ῃῌ ῒ=ῒ ΐ=ΐΐ
ῗ=ῗ ῖ=ῖ ῤ=ῤ ῢ=ῢ ΰ=ΰΰ ῧ=ῧ ὐ=ὐ ὒ=ὒ ὔ=ὔ ὖ=ὖ ῦ=ῦ ῶ=ῶ
ῶι=ῷ ωι=ῳῼ ώι=ῴ եւ=և մե=ﬔ մի=ﬕ մխ=ﬗ մն=ﬓ վն=ﬖ ἀι=ᾀᾈ ἁι=ᾁᾉ ἂι=ᾂᾊ ἃι=ᾃᾋ
ἄι=ᾄᾌ ἅι=ᾅᾍ ἆι=ᾆᾎ ἇι=ᾇᾏ ἠι=ᾐᾘ ἡι=ᾑᾙ ἢι=ᾒᾚ ἣι=ᾓᾛ ἤι=ᾔᾜ ἥι=ᾕᾝ ἦι=ᾖᾞ
ἧι=ᾗᾟ ὠι=ᾠᾨ ὡι=ᾡᾩ ὢι=ᾢᾪ ὣι=ᾣᾫ ὤι=ᾤᾬ ὥι=ᾥᾭ ὦι=ᾦᾮ ὧι=ᾧᾯ ὰι=ᾲ ὴι=ῂ ὼι=ῲ
"""
