# Redraw with: gnuplot remedies.gp

name = 'remedies'
data = name . '.csv'
width = 720.0
height = 743.0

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
array place_2_3[8] = [0, 1, 2, 3, 4, 6, 12, 22]
array place_10_3[14] = [5, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 19, 20, 21]
array place_24_3[1] = [18]
array place_25_3[23] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]
array place_48_3[9] = [0, 1, 2, 3, 4, 14, 15, 21, 22]
array place_57_3[13] = [5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 19, 20]
array place_70_3[1] = [18]
array place_71_3[23] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "At these settings GTD, TDC and the residual rules" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front
    set label "stay bounded on both problems" at screen 0.5000, 1 - 46.0 / height center font bold(18) noenhanced front

    # The key
    set label '' at screen 0.1674, 1 - 700.5 / height point lt 1 ps 0.8 front
    set label "expected update diverges" at screen 0.2021, 1 - 700.5 / height left noenhanced front
    set label '' at screen 0.5345, 1 - 700.5 / height point lt 2 ps 0.8 front
    set label "expected update is stable" at screen 0.5693, 1 - 700.5 / height left noenhanced front
    set label '' at screen 0.2535, 1 - 722.5 / height point lt 3 ps 0.8 front
    set label "no verdict either way" at screen 0.2882, 1 - 722.5 / height left noenhanced front
    set arrow from screen 0.5598, 1 - 722.5 / height rto screen 0.0528, 0 nohead lt 23
    set label "initial error" at screen 0.6209, 1 - 722.5 / height left noenhanced front

    set lmargin at screen 0.1354; set rmargin at screen 0.9583
    set tmargin at screen 1 - 91.0 / height; set bmargin at screen 1 - 321.0 / height
    set label "baird" at screen 0.5469, 1 - 76.0 / height center font plain(15) noenhanced front
    set label "final value error" at screen 0.0278, 1 - 206.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:22.5]
    set xtics ("td" 0, "vtrace_clip" 1, "tb" 2, "vtrace" 3, "abtd" 4, "etd" 5, "etd_beta" 6, "gtd" 7, "gtd_rho" 8, "gtd2" 9, "gtd2_rho" 10, "pgtd2" 11, "htd" 12, "lstd" 13, "lspe" 14, "fvi" 15, "rg" 16, "residual" 17, "td_momentum" 18, "tdc" 19, "tdc_rho" 20, "tdrc" 21, "true_online_td" 22) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-10:27]
    set ytics ("10^{-10}" -10, "10^{0}" 0, "10^{10}" 10, "10^{20}" 20) enhanced textcolor black font ''
    inside(v) = clip(v, -47, 64)
    plot data skip 1 every ::0::7 using (place_2_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 9 every ::0::13 using (place_10_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 23 every ::0::0 using (place_24_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 3 lw 1.2 dt solid ps 0.8, \
        data skip 24 every ::0::22 using (place_25_3[int($0) + 1]):($7) with lines lt 23
    unset label; unset arrow; unset object

    set lmargin at screen 0.1354; set rmargin at screen 0.9583
    set tmargin at screen 1 - 358.0 / height; set bmargin at screen 1 - 588.0 / height
    set label "theta-2theta" at screen 0.5469, 1 - 343.0 / height center font plain(15) noenhanced front
    set label "final value error" at screen 0.0278, 1 - 473.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:22.5]
    set xtics ("td" 0, "vtrace_clip" 1, "tb" 2, "vtrace" 3, "abtd" 4, "etd" 5, "etd_beta" 6, "gtd" 7, "gtd_rho" 8, "gtd2" 9, "gtd2_rho" 10, "pgtd2" 11, "htd" 12, "lstd" 13, "lspe" 14, "fvi" 15, "rg" 16, "residual" 17, "td_momentum" 18, "tdc" 19, "tdc_rho" 20, "tdrc" 21, "true_online_td" 22) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-10:27]
    set ytics ("10^{-10}" -10, "10^{0}" 0, "10^{10}" 10, "10^{20}" 20) enhanced textcolor black font ''
    inside(v) = clip(v, -47, 64)
    plot data skip 47 every ::0::8 using (place_48_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 56 every ::0::12 using (place_57_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8, \
        data skip 69 every ::0::0 using (place_70_3[int($0) + 1]):(clip(($7), -8, 26)):(inside((clip(($8), -8, 26)))):(inside((clip(($9), -8, 26)))) with yerrorbars lt 3 lw 1.2 dt solid ps 0.8, \
        data skip 70 every ::0::22 using (place_71_3[int($0) + 1]):($7) with lines lt 23
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
