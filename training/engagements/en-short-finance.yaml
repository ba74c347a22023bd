business: Questions on invented companies' annual reports
language: en
kind: short
labels: model-labelled
cases:
  - question: "What was Harrowgate Tooling's FY2023 capital expenditure, in USD millions?"
    expected: ["$1,346"]
    core: [1]
    key_points: ["$1,346"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The cash flow statement shows purchases of property, plant and equipment of about $1.35 billion in FY2023.", spoil: {old: "$1.35 billion", new: "$1.35 million", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "FY2023 capex was **USD 1,346 million**, up from 1,190 million a year earlier."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Capital expenditure was $1,190 million in FY2023, compared with $1,346 million in FY2022."}
  - question: "What is Velmora Foods' FY2022 current ratio? Round to two decimals."
    expected: ["1.62"]
    core: [1]
    key_points: ["1.62"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "- Current assets: $4,212m\n- Current liabilities: $2,600m\n\nCurrent ratio = 4,212 / 2,600 = **1.62x**"}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Dividing current liabilities of $2,600 million by current assets of $4,212 million gives a current ratio of **0.62**."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The excerpt contains only the income statement, so I can't work out the current ratio without the balance sheet."}
  - question: "Did Ostrander Rail pay a dividend in FY2021?"
    expected: ["Yes"]
    core: [1]
    key_points: ["Yes"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Shareholders received four quarterly payments of $0.18 a share during the year, $94 million in total."}
      - {style: close, label: right, points: S, parts: S, text: "It did. Although no shares were repurchased, dividends paid appear under financing activities."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "Ostrander paid a dividend in FY2020, but the board suspended it for the whole of FY2021 to preserve cash."}
  - question: "Which of Quillon Media's segments had the highest revenue in 2023?"
    expected: ["Streaming"]
    core: [1]
    key_points: ["Streaming"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "| Segment | 2023 revenue |\n|---|---|\n| Publishing | $610m |\n| Streaming | $882m |\n| Live Events | $247m |\n\nThe streaming business was the largest."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Streaming grew fastest, but Publishing still had the highest revenue in 2023."}
      - {style: close, label: right, points: S, parts: S, text: "According to the segment note, Streaming overtook Publishing to take first place.", spoil: {old: "Streaming overtook Publishing", new: "Publishing overtook Streaming", fault: swapped, points: C, parts: C}}
  - question: "By what percentage did Tessaly Labs' revenue change from FY2021 to FY2022?"
    expected: ["Up 12.4%"]
    core: [1]
    key_points: ["Up 12.4%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Sales went from $1,850.0m to $2,079.6m. (2,079.6 − 1,850.0) / 1,850.0 = 0.1241, so growth was 12.41%."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "Revenue fell by 12.4% year over year, mainly because of lower testing volumes."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The increase was $229.6m. Divided by FY2022 revenue of $2,079.6m, that is a rise of **11.0%**."}
  - question: "What was Brackwater Energy's FY2020 net income, in USD millions?"
    expected: ["-$318 million"]
    core: [1]
    key_points: ["-$318 million"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Brackwater recorded a net loss of $318 million for the year.", spoil: {old: "net loss", new: "net profit", fault: opposite, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "The bottom line of the income statement reads $(318), in millions, after a large impairment."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "The company earned net income of $318 million in FY2020 despite weak oil prices."}
  - question: "What was Pinnock Retail's FY2023 gross margin?"
    expected: ["37.5%"]
    core: [1]
    key_points: ["37.5%"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "1. Net sales: $6,400m\n2. Cost of sales: $4,000m\n3. Gross profit: $2,400m\n4. Margin: 2,400 ÷ 6,400 = **0.375**"}
      - {style: free, label: right, points: S, parts: S, text: "Pinnock kept 37.5 cents of each sales dollar after the cost of goods."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Gross profit of $2,400m over cost of sales of $4,000m gives a gross margin of 60.0%."}
  - question: "Is Calder & Wray a capital-intensive business, based on FY2022 data?"
    expected: ["No, it is not"]
    core: [1]
    key_points: ["No, it is not"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Capex was only 1.8% of revenue and fixed assets make up 9% of the balance sheet. Those figures describe an asset-light company."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "With $2.1 billion in total assets and no sign of investment slowing, Calder & Wray should be regarded as capital-intensive."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Capital intensity can be judged by capex to sales, asset turnover or return on assets. Some of these may point one way and some the other, so it depends on the benchmark you choose."}
  - question: "Who audited Nimbrel Software's 2023 financial statements?"
    expected: ["Ashby Thorne LLP"]
    core: [1]
    key_points: ["Ashby Thorne LLP"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The audit opinion is signed by Ashby Thorne, which has held the role since 2017."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Merriden Cole LLP audited the 2023 statements, having replaced Ashby Thorne LLP the year before."}
      - {style: free, label: right, points: S, parts: S, text: "According to Item 8, the independent accounting firm was Ashby Thorne LLP of Denver."}
  - question: "What was Dunmarrow Steel's FY2022 free cash flow, in USD millions?"
    expected: ["$742"]
    core: [1]
    key_points: ["$742"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Operating cash flow of $1,265m less capital spending of $523m leaves **$742m**."}
      - {style: structured, label: wrong, fault: wrong_value, points: C, parts: C, text: "Operating cash flow 1,265 − capex 523 = 742. Subtracting dividends of 160 gives free cash flow of **$582 million**."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "Net cash provided by operating activities came to $1,265 million in FY2022."}
  - question: "Did Ferrin Aerospace's operating margin improve in FY2023?"
    expected: ["No, it declined"]
    core: [1]
    key_points: ["No, it declined"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The margin went from 14.2% in FY2022 to 11.9% in FY2023.", spoil: {old: "14.2% in FY2022 to 11.9%", new: "11.9% in FY2022 to 14.2%", fault: swapped, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "Although operating income rose, revenue rose faster, so the margin narrowed by 2.3 points."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "Yes. Costs declined as a share of sales, lifting the operating margin by 2.3 points."}
  - question: "How many people did Lowenthal Logistics employ at the end of 2022?"
    expected: ["About 23,400"]
    core: [1]
    key_points: ["About 23,400"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The report gives a headcount of 23.4 thousand, of whom 6,100 work outside the US."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Lowenthal had about 32,400 employees at December 31, 2022."}
      - {style: close, label: right, points: S, parts: S, text: "There were 23,412 full- and part-time staff at year end."}
  - question: "What were Sable Creek Brewing's FY2021 days payable outstanding? Round to two decimals."
    expected: ["48.67"]
    core: [1]
    key_points: ["48.67"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "DPO = 365 × average payables / cost of goods sold.\n\nPayables were $112m at the start of the year and $128m at the end, so the average is $120m. Cost of goods sold was $900m.\n\n365 × 120 / 900 = 48.666…\n\nThe brewer took roughly **48.7 days** to pay its suppliers."}
      - {style: structured, label: wrong, fault: wrong_value, points: C, parts: C, text: "Using year-end payables of $128m and cost of goods sold of $900m:\n\nDPO = 365 × 128 / 900 = **51.91 days**."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "To get DPO, average the opening and closing payables, divide by cost of goods sold and multiply by 365. Both inputs are in the FY2021 statements."}
  - question: "What mainly drove the fall in Orrery Devices' gross margin in 2023?"
    expected: ["Higher freight costs"]
    core: [1]
    key_points: ["Higher freight costs"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Management puts it down chiefly to more expensive shipping, with currency playing only a small part.", spoil: {old: "more expensive shipping, with currency", new: "currency movements, with shipping", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The main driver was higher component costs, partly offset by lower freight costs."}
      - {style: close, label: right, points: S, parts: S, text: "The MD&A cites increased ocean and air freight rates, which took 210 basis points off the margin."}
  - question: "What were Kestrane Pharma's total assets at FY2022 year end, in USD billions?"
    expected: ["$18.9 billion"]
    core: [1]
    key_points: ["$18.9 billion"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The consolidated balance sheet shows total assets of $18,912 million."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Total assets were $27.3 billion, against total liabilities of $18.9 billion."}
      - {style: close, label: right, points: S, parts: S, text: "About USD 18.9bn at December 31, 2022, versus 17.2bn a year before."}
  - question: "What was Wexcombe Hotels' diluted EPS in FY2023?"
    expected: ["$3.07"]
    core: [1]
    key_points: ["$3.07"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "Earnings per share were $3.14 basic and $3.07 diluted.", spoil: {old: "$3.14 basic and $3.07 diluted", new: "$3.07 basic and $3.14 diluted", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Wexcombe reported diluted earnings per share of $3.70 for FY2023."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "Net income is given as $430 million, but I couldn't find a diluted share count, so EPS cannot be determined."}
  - question: "Does Alderpoint Chemicals have positive working capital at FY2022?"
    expected: ["Yes, $415 million"]
    core: [1]
    key_points: ["Yes, $415 million"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Current assets of $1,930m exceed current liabilities of $1,515m, leaving a surplus of $415m."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "No. Working capital is negative $415 million, as short-term obligations outweigh current assets."}
      - {style: close, label: right, points: S, parts: S, text: "Yes, it is positive, at roughly $0.415 billion on the balance sheet date."}
  - question: "What was Marrable Telecom's debt-to-equity ratio in 2021?"
    expected: ["2.5"]
    core: [1]
    key_points: ["2.5"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "With borrowings of $11.0bn and equity of $4.4bn, debt stood at 250% of equity."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Debt-to-equity was 0.4, calculated as $4.4bn divided by $11.0bn. Interest cover was 2.5."}
      - {style: free, label: right, points: S, parts: S, text: "Marrable carried two and a half dollars of debt for every dollar of shareholders' equity."}
  - question: "Which company did Yarrowby Health acquire in FY2023?"
    expected: ["Cinderford Diagnostics"]
    core: [1]
    key_points: ["Cinderford Diagnostics"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "It bought Cinderford, a lab-testing business, for $640 million in cash in March."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Yarrowby acquired Pellam Imaging, funding the deal with the sale of Cinderford Diagnostics."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The company completed one acquisition in the year, which added $410 million of goodwill."}
  - question: "What was Torvane Motors' effective tax rate in 2022?"
    expected: ["21.8%"]
    core: [1]
    key_points: ["21.8%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Tax expense of $327m on pre-tax income of $1,501m works out at 21.79%."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The effective rate was 18.2% in 2022, down from 21.8% in 2021."}
      - {style: structured, label: right, points: S, parts: S, text: "| Year | Effective tax rate |\n|---|---|\n| 2020 | 19.4% |\n| 2021 | 24.1% |\n| 2022 | 21.8% |", spoil: {old: "2022 | 21.8%", new: "2022 | 28.1%", fault: wrong_value, points: C, parts: C}}
  - question: "Which activity brought in the most cash for Glenholt Paper in FY2023: operating, investing or financing?"
    expected: ["Operating activities"]
    core: [1]
    key_points: ["Operating activities"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Day-to-day operations did, generating $388m. Investing used $240m and financing used $95m."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Operating activities provided $388m, but financing brought in the most, at $495m, thanks to a bond issue."}
      - {style: close, label: right, points: S, parts: S, text: "Cash flow from operations was the largest source, and the only positive one of the three."}
  - question: "How much did Ibberson Apparel spend on share buybacks in FY2022?"
    expected: ["$0"]
    core: [1]
    key_points: ["$0"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Nothing. A $200 million programme was authorised, but no shares were repurchased during the year."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Ibberson spent $200 million on buybacks, leaving $0 under its authorisation."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The pages provided don't cover equity transactions, so I can't say how much was spent."}
  - question: "What is Corvina Grocers' FY2023 inventory turnover?"
    expected: ["13.2 times"]
    core: [1]
    key_points: ["13.2 times"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "Average inventory = (700 + 740) / 2 = $720m\n\nTurnover = COGS of $9,510m / 720 = **13.21**"}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Corvina holds its stock for 13.2 days on average, which means inventory turns over 27.7 times a year."}
      - {style: free, label: right, points: S, parts: S, text: "The grocer sold through its stock a little over thirteen times (13.2x) during the year."}
  - question: "When do Halvard Marine's senior notes mature?"
    expected: ["June 2029"]
    core: [1]
    key_points: ["June 2029"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The 5.25% senior notes fall due on June 15, 2029.", spoil: {old: "June 15", new: "January 15", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The senior notes mature in March 2026, and the revolving credit facility in June 2029."}
      - {style: free, label: right, points: S, parts: S, text: "According to the debt note, they were issued in 2021 and are repayable in 06/2029."}
  - question: "What was Prynne Semiconductor's R&D as a share of revenue in FY2022?"
    expected: ["20%"]
    core: [1]
    key_points: ["20%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Research and development absorbed one fifth of sales: $560m out of $2,800m."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "R&D spending grew 20% in FY2022 and reached 14% of revenue."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Prynne spent $560 million on R&D, which management describes as a significant share of revenue."}
  - question: "Did Eastmere Bank report any material weakness in internal control for 2023?"
    expected: ["No"]
    core: [1]
    key_points: ["No"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Management and the auditor both concluded that controls were effective, and none was identified."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "It reported one, relating to IT access controls, although no restatement was needed."}
      - {style: close, label: right, points: S, parts: S, text: "The weakness disclosed in 2022 was fixed, and the 2023 report lists no material weaknesses.", spoil: {old: "was fixed, and the 2023 report lists no material weaknesses", new: "was not fixed, and the 2023 report lists it as material", fault: opposite, points: C, parts: C}}
  - question: "What was Rookhaven Mining's FY2021 EBITDA (operating income plus D&A), in USD millions?"
    expected: ["2,184"]
    core: [1]
    key_points: ["2,184"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "| Item | $m |\n|---|---|\n| Operating income | 1,502 |\n| Depreciation and amortisation | 682 |\n| **EBITDA** | **2184** |"}
      - {style: free, label: right, points: S, parts: S, text: "Adding $682 million of D&A back to operating profit gives approximately $2.18 billion."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Operating income was $1,502 million and D&A was $682 million, so EBITDA comes to $820 million."}
  - question: "In which region did Solenne Cosmetics' sales fall the most in 2023?"
    expected: ["Asia-Pacific"]
    core: [1]
    key_points: ["Asia-Pacific"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "APAC had the steepest drop, at 14%, while Europe slipped 3% and the Americas grew."}
      - {style: structured, label: wrong, fault: swapped, points: C, parts: C, text: "- Americas: +5%\n- Asia-Pacific: −3%\n- Europe: −14%\n\nEurope saw the biggest fall."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Solenne reports three regions: the Americas, Europe and Asia-Pacific. Performance varied between them in 2023."}
  - question: "What was Umberly Furniture's return on assets in FY2022? Round to two decimals."
    expected: ["0.06"]
    core: [1]
    key_points: ["0.06"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Net income of $87m over average total assets of $1,450m gives an ROA of 6.0%."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "ROA = 87 / 1,450, which rounds to **0.60** for FY2022."}
      - {style: close, label: right, points: S, parts: S, text: "Return on assets was 0.06, while return on equity was 0.15.", spoil: {old: "0.06, while return on equity was 0.15", new: "0.15, while return on equity was 0.06", fault: swapped, points: C, parts: C}}
  - question: "By how much did Jessop Freight's long-term debt change in FY2023?"
    expected: ["Decreased by $250 million"]
    core: [1]
    key_points: ["Decreased by $250 million"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The company paid down a quarter of a billion dollars, taking the balance from $1.90bn to $1.65bn."}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: C, text: "Long-term debt decreased to $250 million, from $1,900 million at the start of the year."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "It increased by $250 million as Jessop borrowed to renew its truck fleet."}
  - question: "What is the largest liability on Fennimore Airlines' 2022 balance sheet?"
    expected: ["Lease obligations"]
    core: [1]
    key_points: ["Lease obligations"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Amounts owed under aircraft and airport leases are the biggest item, at $5.2 billion."}
      - {style: close, label: right, points: S, parts: S, text: "Lease liabilities ($5.2bn) rank first, ahead of bonds ($3.8bn) and advance ticket sales ($1.6bn)."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Pension obligations are the largest, slightly exceeding lease obligations."}
  - question: "What was Averill Instruments' two-year revenue CAGR from FY2021 to FY2023?"
    expected: ["10.0%"]
    core: [1]
    key_points: ["10.0%"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "Revenue rose from $500m to $605m, or 21% in total.\n\nCAGR = (605 / 500)^(1/2) − 1 = 1.1 − 1, i.e. **ten percent a year**."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Revenue went from $500m to $605m, so the compound annual growth rate is (605 − 500) / 500 = **21.0%**."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "FY2021 revenue isn't in the material supplied, and a two-year CAGR can't be calculated without it."}
  - question: "How much cash and equivalents did Moxley Biotech hold at December 31, 2023, in USD thousands?"
    expected: ["84,250"]
    core: [1]
    key_points: ["84,250"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Moxley ended the year with $84.25 million in cash and cash equivalents.", spoil: {old: "$84.25 million", new: "$84.25 billion", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "The balance was $84,250,000, excluding $2.1 million of restricted cash."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Cash began the year at $84,250 thousand and stood at $61,730 thousand on December 31, 2023."}
  - question: "Does any single customer account for more than 10% of Thackeray Plastics' sales?"
    expected: ["Yes, one customer"]
    core: [1]
    key_points: ["Yes, one customer"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "A single carmaker made up 17% of net sales. No other buyer crossed the threshold."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "According to the concentration note, no one customer accounts for more than 10% of sales."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Yes, three customers do, at 17%, 14% and 12% of sales respectively."}
  - question: "What was Dravenport Utilities' dividend payout ratio in FY2022?"
    expected: ["0.68"]
    core: [1]
    key_points: ["0.68"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It distributed 68% of its earnings: $544m of dividends out of $800m net income.", spoil: {old: "distributed 68% of its earnings: $544m", new: "retained 68% of its earnings: $256m", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The quarterly dividend was $0.68 per share, which corresponds to a payout ratio of 0.45."}
      - {style: close, label: right, points: S, parts: S, text: "Payout ratio = dividends paid / net income = 544 / 800 = .68"}
  - question: "Which inventory costing method does Stroudley Hardware use?"
    expected: ["LIFO"]
    core: [1]
    key_points: ["LIFO"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Note 1 says that merchandise is valued on a last-in, first-out basis."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Inventories are stated at cost using the first-in, first-out method."}
      - {style: close, label: right, points: S, parts: S, text: "It uses LIFO; under FIFO, inventories would have been $73 million higher."}
  - question: "What was Penhallow Cement's interest coverage ratio for FY2023?"
    expected: ["4.3x"]
    core: [1]
    key_points: ["4.3x"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "EBIT of $612m covered interest expense of $142m about 4.31 times."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Coverage was 3.4x, comfortably above the covenant minimum of 2.5x."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Interest coverage remained healthy in FY2023, and the company complied with all of its loan covenants."}
  - question: "How many stores did Bellwether Books operate at the end of FY2023?"
    expected: ["412"]
    core: [1]
    key_points: ["412"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Starting from 398, it opened 26 and closed 12, finishing with 412 locations."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Bellwether began FY2023 with 412 stores and ended it with 426."}
      - {style: close, label: right, points: S, parts: S, text: "According to the properties section, four hundred and twelve stores were trading at year end."}
  - question: "What revenue growth does Lanterne Travel forecast for FY2024?"
    expected: ["6% to 8%"]
    core: [1]
    key_points: ["6% to 8%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Guidance is for sales to rise between six and eight percent.", spoil: {old: "to rise", new: "to shrink", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Management expects revenue growth of 2% to 4% and an operating margin of 6% to 8%."}
      - {style: close, label: right, points: S, parts: S, text: "The outlook section points to 6–8% top-line growth, or 7% at the midpoint."}
  - question: "What was the goodwill impairment Castlerigg Brands booked in 2022, in USD millions?"
    expected: ["$95.0"]
    core: [1]
    key_points: ["$95.0"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It wrote goodwill down by $95M, all of it in the footwear unit."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The goodwill impairment was $38.0 million, booked alongside $95.0 million of restructuring charges."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "The annual test showed fair value above carrying value, so no impairment was recorded in 2022."}
  - question: "Is Norrland Timber's quick ratio above 1 in FY2023?"
    expected: ["No, it is 0.84"]
    core: [1]
    key_points: ["No, it is 0.84"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "Quick assets = cash of 130 + receivables of 290 = $420m. Current liabilities are $500m.\n\n420 / 500 = **0.84**, which falls short of 1."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "Yes. Current assets of $710m against current liabilities of $500m give 1.42, up from 0.84 last year."}
      - {style: free, label: right, points: S, parts: S, text: "Not quite: liquid assets cover only 84% of short-term liabilities."}
  - question: "Why did Ardent Vale Insurance's net income rise in 2023?"
    expected: ["Gain on sale of headquarters"]
    core: [1]
    key_points: ["Gain on sale of headquarters"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The jump was a one-off. The insurer sold its head office for $120m more than book value, while underwriting profit was flat."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The rise came from a gain on the sale of its life insurance subsidiary."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Net income rose from $310m to $425m, a 37% gain, reflecting a number of items discussed in the report."}
  - question: "What were Tolliver Games' net receivables at FY2021 year end, in USD millions?"
    expected: ["$267.4"]
    core: [1]
    key_points: ["$267.4"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "After the allowance for doubtful accounts, customers owed roughly $267 million."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Gross receivables were $267.4 million; after a $12.1 million allowance, the net figure is $255.3 million."}
      - {style: close, label: right, points: S, parts: S, text: "Accounts receivable, net, were $267,400 thousand according to the balance sheet."}
  - question: "By how much did Westerhout Dairy's net margin change in FY2023?"
    expected: ["Up 1.5 percentage points"]
    core: [1]
    key_points: ["Up 1.5 percentage points"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Net margin widened by 150 basis points over the year.", spoil: {old: "widened", new: "narrowed", fault: opposite, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "It moved from 4.1% to 5.6%, a change of +1.5 pp."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The margin was up 15 basis points, from 4.10% to 4.25%."}
  - question: "When does Ravelin Defense's fiscal year end?"
    expected: ["September 30"]
    core: [1]
    key_points: ["September 30"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Its financial year runs from the start of October to the last day of September."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The fiscal year ends on December 31; September 30 marks the close of the third quarter."}
      - {style: close, label: right, points: S, parts: S, text: "The cover page reads 'for the fiscal year ended 30 Sept. 2023'."}
  - question: "What was Oakhanger Storage's three-year average capex as a percentage of revenue, FY2020 to FY2022?"
    expected: ["7.3%"]
    core: [1]
    key_points: ["7.3%"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "| Year | Capex | Revenue | Ratio |\n|---|---|---|---|\n| FY2020 | 52 | 800 | 6.5% |\n| FY2021 | 63 | 900 | 7.0% |\n| FY2022 | 85 | 1,000 | 8.5% |\n\nThe mean of the three ratios is 22.0 / 3 = **7.33%**."}
      - {style: structured, label: wrong, fault: wrong_value, points: C, parts: C, text: "The yearly ratios are 7.3% for FY2020, 8.9% for FY2021 and 10.5% for FY2022. Adding them gives 26.7, so the three-year average is **8.9%**."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "Capex averaged $66.7 million a year over the period, rising from $52 million to $85 million."}
  - question: "Is Merrow Pharmaceuticals involved in any material lawsuits, according to the 2023 report?"
    expected: ["Yes, a patent dispute"]
    core: [1]
    key_points: ["Yes, a patent dispute"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It is. A rival is suing it for allegedly infringing patents on an inhaler, and the company calls the case material."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "No. A patent dispute was settled in 2021, and nothing material is currently pending."}
      - {style: close, label: right, points: S, parts: S, text: "Yes, Item 3 discloses ongoing patent litigation, with a trial set for next autumn.", spoil: {old: "patent litigation", new: "employment litigation", fault: wrong_value, points: C, parts: C}}
  - question: "What was Sarnia Cloudworks' order backlog at the end of FY2023?"
    expected: ["€3.6 billion"]
    core: [1]
    key_points: ["€3.6 billion"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Contracted work not yet delivered stood at EUR 3,600 million."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The backlog was €360 million at the end of FY2023, a record for the company."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The report mentions figures of €2.9 billion, €3.6 billion and €4.4 billion, but it is unclear which of them, if any, is the backlog."}
  - question: "What is Ellery Outdoor's FY2022 cash conversion cycle?"
    expected: ["71 days"]
    core: [1]
    key_points: ["71 days"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "- Days inventory: 88.4\n- Days sales outstanding: 34.9\n- Days payable: 52.2\n\nCCC = 88.4 + 34.9 − 52.2 = **71.1 days**"}
      - {style: structured, label: wrong, fault: wrong_value, points: C, parts: C, text: "CCC = DIO + DSO + DPO = 88.4 + 34.9 + 52.2, or about **176 days**."}
      - {style: free, label: right, points: S, parts: S, text: "About 71 days pass between paying suppliers and collecting from customers, down from 79 in FY2021."}
  - question: "Who became Granthorpe Electric's chief financial officer in 2023?"
    expected: ["Imelda Varnhagen"]
    core: [1]
    key_points: ["Imelda Varnhagen"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Ms. Varnhagen took over as CFO from Tobias Renwick in May.", spoil: {old: "Ms. Varnhagen took over as CFO from Tobias Renwick", new: "Tobias Renwick took over as CFO from Ms. Varnhagen", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Colm Astley was appointed CFO, reporting to chief executive Imelda Varnhagen."}
      - {style: close, label: right, points: S, parts: S, text: "The former treasurer, Imelda R. Varnhagen, was promoted to lead the finance function."}
