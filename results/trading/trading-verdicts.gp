# Redraw with: gnuplot trading-verdicts.gp

name = 'trading-verdicts'
data = name . '.csv'
width = 1000.0
height = 424.0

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
array place_2_3[1] = [4]
array place_2_4[1] = [4]
array place_3_3[24] = [0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3]
array place_3_4[24] = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4]
array place_27_3[9] = [4, 3, 4, 3, 4, 3, 4, 3, 4]
array place_27_4[9] = [0, 1, 1, 2, 2, 3, 3, 4, 4]
array place_36_3[16] = [0, 1, 2, 3, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2]
array place_36_4[16] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
array place_52_3[14] = [3, 4, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2, 3, 4]
array place_52_4[14] = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
array place_66_3[11] = [0, 1, 2, 0, 1, 0, 1, 0, 1, 0, 1]
array place_66_4[11] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "With polynomial features, a higher degree and a longer horizon bring divergence" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set label '' at screen 0.4051, 1 - 403.4 / height point lt 1 ps 0.8 front
    set label "diverges" at screen 0.4301, 1 - 403.4 / height left noenhanced front
    set label '' at screen 0.5373, 1 - 403.4 / height point lt 2 ps 0.8 front
    set label "stable" at screen 0.5623, 1 - 403.4 / height left noenhanced front

    set lmargin at screen 0.0888; set rmargin at screen 0.3572
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 335.4 / height
    set label "raw" at screen 0.2230, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "discount γ" at screen 0.2230, 1 - 378.4 / height center noenhanced front
    set label "caution of the desk" at screen 0.0200, 1 - 201.2 / height center rotate by 90 noenhanced front
    set xrange [-0.5:4.5]
    set xtics ("0.9" 0, "0.95" 1, "0.98" 2, "0.99" 3, "0.999" 4) noenhanced textcolor black font '' norotate center
    set yrange [-0.5:4.5]
    set ytics ("0" 0, "0.15" 1, "0.3" 2, "0.45" 3, "0.6" 4) noenhanced textcolor black font ''
    inside(v) = clip(v, -5.5, 9.5)
    plot data skip 1 every ::0::0 using (place_2_3[int($0) + 1]):(place_2_4[int($0) + 1]) with points lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 2 every ::0::23 using (place_3_3[int($0) + 1]):(place_3_4[int($0) + 1]) with points lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.3952; set rmargin at screen 0.6636
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 335.4 / height
    set label "quadratic" at screen 0.5294, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "discount γ" at screen 0.5294, 1 - 378.4 / height center noenhanced front
    set xrange [-0.5:4.5]
    set xtics ("0.9" 0, "0.95" 1, "0.98" 2, "0.99" 3, "0.999" 4) noenhanced textcolor black font '' norotate center
    set yrange [-0.5:4.5]
    set ytics ("0" 0, "0.15" 1, "0.3" 2, "0.45" 3, "0.6" 4) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -5.5, 9.5)
    plot data skip 26 every ::0::8 using (place_27_3[int($0) + 1]):(place_27_4[int($0) + 1]) with points lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 35 every ::0::15 using (place_36_3[int($0) + 1]):(place_36_4[int($0) + 1]) with points lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.7016; set rmargin at screen 0.9700
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 335.4 / height
    set label "cubic" at screen 0.8358, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "discount γ" at screen 0.8358, 1 - 378.4 / height center noenhanced front
    set xrange [-0.5:4.5]
    set xtics ("0.9" 0, "0.95" 1, "0.98" 2, "0.99" 3, "0.999" 4) noenhanced textcolor black font '' norotate center
    set yrange [-0.5:4.5]
    set ytics ("0" 0, "0.15" 1, "0.3" 2, "0.45" 3, "0.6" 4) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -5.5, 9.5)
    plot data skip 51 every ::0::13 using (place_52_3[int($0) + 1]):(place_52_4[int($0) + 1]) with points lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 65 every ::0::10 using (place_66_3[int($0) + 1]):(place_66_4[int($0) + 1]) with points lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
