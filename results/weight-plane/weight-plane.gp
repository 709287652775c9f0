# Redraw with: gnuplot weight-plane.gp

name = 'weight-plane'
data = name . '.csv'
width = 1000.0
height = 1169.0

# Okabe and Ito's colour-blind-safe colours, each with its own dashes and marker for greyscale.
set linetype 1 lc rgb '#D55E00' lw 2 dt solid pt 7
set linetype 2 lc rgb '#0072B2' lw 2 dt (14, 4) pt 5
set linetype 3 lc rgb '#009E73' lw 2 dt (6, 4) pt 9
set linetype 4 lc rgb '#CC79A7' lw 2 dt (12, 4, 2, 4) pt 13
set linetype 5 lc rgb '#E69F00' lw 2 dt (2, 4) pt 11
set linetype 6 lc rgb '#56B4E9' lw 2 dt (20, 4, 6, 4) pt 15
set linetype 7 lc rgb '#332288' lw 2 dt (9, 7) pt 6
set linetype 8 lc rgb '#777777' lw 2 dt (10, 4, 2, 4, 2, 4) pt 4
set linetype 9 lc rgb '#882255' lw 2 dt (4, 7) pt 8
set linetype 10 lc rgb '#999933' lw 2 dt (24, 4) pt 12
set linetype 11 lc rgb '#117733' lw 2 dt (16, 8) pt 10
set linetype 12 lc rgb '#44AA99' lw 2 dt (3, 3) pt 14
# Exact results, the same drawn over samples, guides, marks, and more points on a heat map.
set linetype 21 lc rgb '#000000' lw 1.6 dt solid pt 2
set linetype 22 lc rgb '#000000' lw 1 dt solid
set linetype 23 lc rgb '#AAAAAA' lw 1 dt solid
set linetype 24 lc rgb '#333333' lw 1.5 dt (8, 8)
set linetype 25 lc rgb '#000000' lw 1.6 dt solid pt 6
alarm = '#FBE3D9'
rising = "0 '#FFFFD9', 1 '#FEE391', 2 '#FEB24C', 3 '#FC6A32', 4 '#D7191C'"
two_sided = "0 '#2166AC', 3 '#92C5DE', 3.9 '#D1E5F0', 4 '#F7F7F7', 4.1 '#FDDBC7', 5 '#F4A582', 8 '#B2182B'"

set encoding utf8
set datafile separator comma
set datafile commentschars ''
set border 3 lc rgb '#444444'
set tics nomirror out scale 0.5
set xtics offset 0, 0.3
set grid back lt 23 lc rgb '#E8E8E8' lw 0.8
set style fill solid 1 noborder
unset key
set errorbars 0.8 dt solid
clip(v, low, high) = v < low ? low : v > high ? high : v
signed_log(v) = sgn(v) * log10(1 + abs(v))

# An SVG file takes the reader's own sans-serif font.
plain(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif' : 'DejaVu Sans', size)
bold(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif Bold' : 'DejaVu Sans:Bold', size)
svg = "svg size width, height dynamic background 'white'"
png = 'pngcairo size 1.5 * width, 1.5 * height fontscale 1.125 linewidth 1.5 pointscale 1.5'
pdf = 'pdfcairo size width / 144, height / 144 fontscale 0.375 linewidth 1 pointscale 0.4'
terminal(format) = 'set terminal ' . value(format) . ' font plain(15)'

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "Expected TD(λ) diverges if the target strongly favours" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front
    set label "the second state, unless λ is near 1" at screen 0.5000, 1 - 46.0 / height center font bold(18) noenhanced front

    # The key
    set arrow from screen 0.3160, 1 - 1148.6 / height rto screen 0.0380, 0 nohead lt 1
    set label "path" at screen 0.3600, 1 - 1148.6 / height left noenhanced front
    set label '' at screen 0.4340, 1 - 1148.6 / height point lt 2 ps 0.8 front
    set label "start" at screen 0.4590, 1 - 1148.6 / height left noenhanced front
    set label '' at screen 0.5413, 1 - 1148.6 / height point lt 21 ps 0.8 front
    set label "exact solution" at screen 0.5663, 1 - 1148.6 / height left noenhanced front

    set lmargin at screen 0.0714; set rmargin at screen 0.2207
    set tmargin at screen 1 - 110.0 / height; set bmargin at screen 1 - 259.3 / height
    set label "π 0, λ 0" at screen 0.1461, 1 - 76.0 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.1461, 1 - 95.0 / height center font bold(14) noenhanced front
    set label "w2" at screen 0.0200, 1 - 184.7 / height center rotate by 90 noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font ''
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 1 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 134 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 135 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.2587; set rmargin at screen 0.4080
    set tmargin at screen 1 - 110.0 / height; set bmargin at screen 1 - 259.3 / height
    set label "π 0, λ 0.8" at screen 0.3334, 1 - 76.0 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.3334, 1 - 95.0 / height center font bold(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 136 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 269 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 270 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4460; set rmargin at screen 0.5954
    set tmargin at screen 1 - 110.0 / height; set bmargin at screen 1 - 259.3 / height
    set label "π 0, λ 0.9" at screen 0.5207, 1 - 76.0 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.5207, 1 - 95.0 / height center font bold(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 271 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 404 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 405 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6334; set rmargin at screen 0.7827
    set tmargin at screen 1 - 110.0 / height; set bmargin at screen 1 - 259.3 / height
    set label "π 0, λ 0.95" at screen 0.7080, 1 - 76.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.7080, 1 - 95.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 406 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 539 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 540 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.8207; set rmargin at screen 0.9700
    set tmargin at screen 1 - 110.0 / height; set bmargin at screen 1 - 259.3 / height
    set label "π 0, λ 1" at screen 0.8953, 1 - 76.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.8953, 1 - 95.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 541 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 674 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 675 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0714; set rmargin at screen 0.2207
    set tmargin at screen 1 - 315.3 / height; set bmargin at screen 1 - 464.6 / height
    set label "π 0.1, λ 0" at screen 0.1461, 1 - 281.3 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.1461, 1 - 300.3 / height center font bold(14) noenhanced front
    set label "w2" at screen 0.0200, 1 - 390.0 / height center rotate by 90 noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font ''
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 676 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 809 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 810 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.2587; set rmargin at screen 0.4080
    set tmargin at screen 1 - 315.3 / height; set bmargin at screen 1 - 464.6 / height
    set label "π 0.1, λ 0.8" at screen 0.3334, 1 - 281.3 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.3334, 1 - 300.3 / height center font bold(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 811 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 944 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 945 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4460; set rmargin at screen 0.5954
    set tmargin at screen 1 - 315.3 / height; set bmargin at screen 1 - 464.6 / height
    set label "π 0.1, λ 0.9" at screen 0.5207, 1 - 281.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.5207, 1 - 300.3 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 946 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1079 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1080 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6334; set rmargin at screen 0.7827
    set tmargin at screen 1 - 315.3 / height; set bmargin at screen 1 - 464.6 / height
    set label "π 0.1, λ 0.95" at screen 0.7080, 1 - 281.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.7080, 1 - 300.3 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 1081 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1214 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1215 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.8207; set rmargin at screen 0.9700
    set tmargin at screen 1 - 315.3 / height; set bmargin at screen 1 - 464.6 / height
    set label "π 0.1, λ 1" at screen 0.8953, 1 - 281.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.8953, 1 - 300.3 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 1216 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1349 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1350 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0714; set rmargin at screen 0.2207
    set tmargin at screen 1 - 520.6 / height; set bmargin at screen 1 - 670.0 / height
    set label "π 0.2, λ 0" at screen 0.1461, 1 - 486.6 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.1461, 1 - 505.6 / height center font bold(14) noenhanced front
    set label "w2" at screen 0.0200, 1 - 595.3 / height center rotate by 90 noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font ''
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 1351 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1484 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1485 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.2587; set rmargin at screen 0.4080
    set tmargin at screen 1 - 520.6 / height; set bmargin at screen 1 - 670.0 / height
    set label "π 0.2, λ 0.8" at screen 0.3334, 1 - 486.6 / height center font plain(14) noenhanced front
    set label "diverges" at screen 0.3334, 1 - 505.6 / height center font bold(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 1486 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1619 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1620 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4460; set rmargin at screen 0.5954
    set tmargin at screen 1 - 520.6 / height; set bmargin at screen 1 - 670.0 / height
    set label "π 0.2, λ 0.9" at screen 0.5207, 1 - 486.6 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.5207, 1 - 505.6 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 1621 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1754 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1755 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6334; set rmargin at screen 0.7827
    set tmargin at screen 1 - 520.6 / height; set bmargin at screen 1 - 670.0 / height
    set label "π 0.2, λ 0.95" at screen 0.7080, 1 - 486.6 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.7080, 1 - 505.6 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 1756 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 1889 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 1890 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.8207; set rmargin at screen 0.9700
    set tmargin at screen 1 - 520.6 / height; set bmargin at screen 1 - 670.0 / height
    set label "π 0.2, λ 1" at screen 0.8953, 1 - 486.6 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.8953, 1 - 505.6 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 1891 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2024 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2025 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0714; set rmargin at screen 0.2207
    set tmargin at screen 1 - 726.0 / height; set bmargin at screen 1 - 875.3 / height
    set label "π 0.5, λ 0" at screen 0.1461, 1 - 692.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.1461, 1 - 711.0 / height center font plain(14) noenhanced front
    set label "w2" at screen 0.0200, 1 - 800.6 / height center rotate by 90 noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font ''
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2026 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2159 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2160 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.2587; set rmargin at screen 0.4080
    set tmargin at screen 1 - 726.0 / height; set bmargin at screen 1 - 875.3 / height
    set label "π 0.5, λ 0.8" at screen 0.3334, 1 - 692.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.3334, 1 - 711.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2161 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2294 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2295 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4460; set rmargin at screen 0.5954
    set tmargin at screen 1 - 726.0 / height; set bmargin at screen 1 - 875.3 / height
    set label "π 0.5, λ 0.9" at screen 0.5207, 1 - 692.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.5207, 1 - 711.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2296 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2429 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2430 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6334; set rmargin at screen 0.7827
    set tmargin at screen 1 - 726.0 / height; set bmargin at screen 1 - 875.3 / height
    set label "π 0.5, λ 0.95" at screen 0.7080, 1 - 692.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.7080, 1 - 711.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2431 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2564 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2565 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.8207; set rmargin at screen 0.9700
    set tmargin at screen 1 - 726.0 / height; set bmargin at screen 1 - 875.3 / height
    set label "π 0.5, λ 1" at screen 0.8953, 1 - 692.0 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.8953, 1 - 711.0 / height center font plain(14) noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2566 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2699 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2700 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0714; set rmargin at screen 0.2207
    set tmargin at screen 1 - 931.3 / height; set bmargin at screen 1 - 1080.6 / height
    set label "π 1, λ 0" at screen 0.1461, 1 - 897.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.1461, 1 - 916.3 / height center font plain(14) noenhanced front
    set label "w1" at screen 0.1461, 1 - 1123.6 / height center noenhanced front
    set label "w2" at screen 0.0200, 1 - 1005.9 / height center rotate by 90 noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font '' norotate center
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font ''
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2701 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2834 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2835 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.2587; set rmargin at screen 0.4080
    set tmargin at screen 1 - 931.3 / height; set bmargin at screen 1 - 1080.6 / height
    set label "π 1, λ 0.8" at screen 0.3334, 1 - 897.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.3334, 1 - 916.3 / height center font plain(14) noenhanced front
    set label "w1" at screen 0.3334, 1 - 1123.6 / height center noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font '' norotate center
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2836 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 2969 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 2970 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4460; set rmargin at screen 0.5954
    set tmargin at screen 1 - 931.3 / height; set bmargin at screen 1 - 1080.6 / height
    set label "π 1, λ 0.9" at screen 0.5207, 1 - 897.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.5207, 1 - 916.3 / height center font plain(14) noenhanced front
    set label "w1" at screen 0.5207, 1 - 1123.6 / height center noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font '' norotate center
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 2971 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 3104 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 3105 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6334; set rmargin at screen 0.7827
    set tmargin at screen 1 - 931.3 / height; set bmargin at screen 1 - 1080.6 / height
    set label "π 1, λ 0.95" at screen 0.7080, 1 - 897.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.7080, 1 - 916.3 / height center font plain(14) noenhanced front
    set label "w1" at screen 0.7080, 1 - 1123.6 / height center noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font '' norotate center
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 3106 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 3239 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 3240 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.8207; set rmargin at screen 0.9700
    set tmargin at screen 1 - 931.3 / height; set bmargin at screen 1 - 1080.6 / height
    set label "π 1, λ 1" at screen 0.8953, 1 - 897.3 / height center font plain(14) noenhanced front
    set label "stable" at screen 0.8953, 1 - 916.3 / height center font plain(14) noenhanced front
    set label "w1" at screen 0.8953, 1 - 1123.6 / height center noenhanced front
    set xrange [-3.9:3.9]
    set xtics ("-2" -2, "0" 0, "2" 2) enhanced textcolor black font '' norotate center
    set yrange [-3.9:3.9]
    set ytics ("-2" -2, "0" 0, "2" 2) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -11.7, 11.7)
    plot data skip 3241 every ::0::132 using ($3):($4) with lines lt 1, \
        data skip 3374 every ::0::0 using ($3):($4) with points lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 3375 every ::0::0 using ($3):($4) with points lt 21 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
