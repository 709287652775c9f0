# Redraw with: gnuplot collision-best.gp

name = 'collision-best'
data = name . '.csv'
width = 720.0
height = 806.0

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
array place_2_3[11] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85, 5.85, 6.85, 7.85, 8.85, 9.85]
array place_13_3[11] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15, 6.15, 7.15, 8.15, 9.15, 10.15]
array place_24_3[11] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85, 5.85, 6.85, 7.85, 8.85, 9.85]
array place_35_3[11] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15, 6.15, 7.15, 8.15, 9.15, 10.15]
array place_46_3[11] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85, 5.85, 6.85, 7.85, 8.85, 9.85]
array place_57_3[11] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15, 6.15, 7.15, 8.15, 9.15, 10.15]

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "Our best results match a rerun with the" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front
    set label "authors' features and seeds" at screen 0.5000, 1 - 46.0 / height center font bold(18) noenhanced front

    # The key
    set label '' at screen 0.3740, 1 - 785.2 / height point lt 1 ps 0.8 front
    set label "ours" at screen 0.4087, 1 - 785.2 / height left noenhanced front
    set label '' at screen 0.5116, 1 - 785.2 / height point lt 2 ps 0.8 front
    set label "reference" at screen 0.5463, 1 - 785.2 / height left noenhanced front

    set lmargin at screen 0.1233; set rmargin at screen 0.9583
    set tmargin at screen 1 - 91.0 / height; set bmargin at screen 1 - 271.0 / height
    set label "λ = 0" at screen 0.5408, 1 - 76.0 / height center font plain(15) noenhanced front
    set label "mean RMSVE" at screen 0.0278, 1 - 181.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:10.5]
    set xtics ("td" 0, "tdc" 1, "gtd2" 2, "htd" 3, "pgtd2" 4, "tdrc" 5, "etd" 6, "etd_beta" 7, "tb" 8, "vtrace" 9, "abtd" 10) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0.1072761818:0.3740001818]
    set ytics ("0.15" 0.15, "0.2" 0.2, "0.25" 0.25, "0.3" 0.3, "0.35" 0.35) enhanced textcolor black font ''
    inside(v) = clip(v, -0.1594478182, 0.6407241818)
    plot data skip 1 every ::0::10 using (place_2_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 12 every ::0::10 using (place_13_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.1233; set rmargin at screen 0.9583
    set tmargin at screen 1 - 308.0 / height; set bmargin at screen 1 - 488.0 / height
    set label "λ = 1" at screen 0.5408, 1 - 293.0 / height center font plain(15) noenhanced front
    set label "mean RMSVE" at screen 0.0278, 1 - 398.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:10.5]
    set xtics ("td" 0, "tdc" 1, "gtd2" 2, "htd" 3, "pgtd2" 4, "tdrc" 5, "etd" 6, "etd_beta" 7, "tb" 8, "vtrace" 9, "abtd" 10) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0.09711393625:0.1870073387]
    set ytics ("0.1" 0.1, "0.12" 0.12, "0.14" 0.14, "0.16" 0.16, "0.18" 0.18) enhanced textcolor black font ''
    inside(v) = clip(v, 0.007220533811, 0.2769007411)
    plot data skip 23 every ::0::10 using (place_24_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 34 every ::0::10 using (place_35_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.1233; set rmargin at screen 0.9583
    set tmargin at screen 1 - 525.0 / height; set bmargin at screen 1 - 705.0 / height
    set label "best λ" at screen 0.5408, 1 - 510.0 / height center font plain(15) noenhanced front
    set label "mean RMSVE" at screen 0.0278, 1 - 615.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:10.5]
    set xtics ("td" 0, "tdc" 1, "gtd2" 2, "htd" 3, "pgtd2" 4, "tdrc" 5, "etd" 6, "etd_beta" 7, "tb" 8, "vtrace" 9, "abtd" 10) noenhanced textcolor black font '' rotate by 40 right
    set yrange [0.08923893625:0.1873823387]
    set ytics ("0.1" 0.1, "0.12" 0.12, "0.14" 0.14, "0.16" 0.16, "0.18" 0.18) enhanced textcolor black font ''
    inside(v) = clip(v, -0.008904466189, 0.2855257411)
    plot data skip 45 every ::0::10 using (place_46_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 56 every ::0::10 using (place_57_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
