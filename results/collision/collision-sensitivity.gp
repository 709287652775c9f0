# Redraw with: gnuplot collision-sensitivity.gp

name = 'collision-sensitivity'
data = name . '.csv'
width = 1000.0
height = 769.0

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
set border 3 lc rgb '#444444'
set tics nomirror out scale 0.5
set xtics offset 0, 0.3
set grid back lt 23 lc rgb '#E8E8E8' lw 0.8
set style fill solid 1 noborder
unset key
set errorbars 0.8 dt solid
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
    set label "Only the emphatic and proximal rules do well at λ = 0; cut traces do worst at λ = 1" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set arrow from screen 0.3449, 1 - 749.0 / height rto screen 0.0380, 0 nohead lt 1
    set label "λ = 0" at screen 0.3889, 1 - 749.0 / height left noenhanced front
    set arrow from screen 0.4522, 1 - 749.0 / height rto screen 0.0380, 0 nohead lt 2
    set label "λ = 1" at screen 0.4962, 1 - 749.0 / height left noenhanced front
    set arrow from screen 0.5595, 1 - 749.0 / height rto screen 0.0380, 0 nohead lt 3
    set label "best λ" at screen 0.6035, 1 - 749.0 / height left noenhanced front

    set lmargin at screen 0.0801; set rmargin at screen 0.2741
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 247.0 / height
    set label "td" at screen 0.1771, 1 - 52.0 / height center font plain(14) noenhanced front
    set label "mean RMSVE" at screen 0.0200, 1 - 157.0 / height center rotate by 90 noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor black font ''
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($3))):(inside(($4))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($6))):(inside(($7))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($9))):(inside(($10))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($2) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($5) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($8) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.3121; set rmargin at screen 0.5060
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 247.0 / height
    set label "tdc" at screen 0.4091, 1 - 52.0 / height center font plain(14) noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($12))):(inside(($13))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($15))):(inside(($16))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($18))):(inside(($19))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($11) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($14) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($17) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.5440; set rmargin at screen 0.7380
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 247.0 / height
    set label "gtd2" at screen 0.6410, 1 - 52.0 / height center font plain(14) noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($21))):(inside(($22))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($24))):(inside(($25))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($27))):(inside(($28))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($20) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($23) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($26) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.7760; set rmargin at screen 0.9700
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 247.0 / height
    set label "htd" at screen 0.8730, 1 - 52.0 / height center font plain(14) noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($30))):(inside(($31))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($33))):(inside(($34))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($36))):(inside(($37))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($29) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($32) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($35) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.0801; set rmargin at screen 0.2741
    set tmargin at screen 1 - 284.0 / height; set bmargin at screen 1 - 464.0 / height
    set label "pgtd2" at screen 0.1771, 1 - 269.0 / height center font plain(14) noenhanced front
    set label "mean RMSVE" at screen 0.0200, 1 - 374.0 / height center rotate by 90 noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor black font ''
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($39))):(inside(($40))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($42))):(inside(($43))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($45))):(inside(($46))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($38) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($41) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($44) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.3121; set rmargin at screen 0.5060
    set tmargin at screen 1 - 284.0 / height; set bmargin at screen 1 - 464.0 / height
    set label "tdrc" at screen 0.4091, 1 - 269.0 / height center font plain(14) noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($48))):(inside(($49))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($51))):(inside(($52))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($54))):(inside(($55))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($47) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($50) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($53) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.5440; set rmargin at screen 0.7380
    set tmargin at screen 1 - 284.0 / height; set bmargin at screen 1 - 464.0 / height
    set label "etd" at screen 0.6410, 1 - 269.0 / height center font plain(14) noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($57))):(inside(($58))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($60))):(inside(($61))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($63))):(inside(($64))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($56) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($59) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($62) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.7760; set rmargin at screen 0.9700
    set tmargin at screen 1 - 284.0 / height; set bmargin at screen 1 - 464.0 / height
    set label "etd_beta" at screen 0.8730, 1 - 269.0 / height center font plain(14) noenhanced front
    set label "log2 α" at screen 0.8730, 1 - 507.0 / height center noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor black font '' norotate center
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($66))):(inside(($67))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($69))):(inside(($70))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($72))):(inside(($73))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($65) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($68) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($71) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.0801; set rmargin at screen 0.2741
    set tmargin at screen 1 - 501.0 / height; set bmargin at screen 1 - 681.0 / height
    set label "tb" at screen 0.1771, 1 - 486.0 / height center font plain(14) noenhanced front
    set label "log2 α" at screen 0.1771, 1 - 724.0 / height center noenhanced front
    set label "mean RMSVE" at screen 0.0200, 1 - 591.0 / height center rotate by 90 noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor black font '' norotate center
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor black font ''
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($75))):(inside(($76))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($78))):(inside(($79))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($81))):(inside(($82))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($74) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($77) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($80) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.3121; set rmargin at screen 0.5060
    set tmargin at screen 1 - 501.0 / height; set bmargin at screen 1 - 681.0 / height
    set label "vtrace" at screen 0.4091, 1 - 486.0 / height center font plain(14) noenhanced front
    set label "log2 α" at screen 0.4091, 1 - 724.0 / height center noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor black font '' norotate center
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($84))):(inside(($85))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($87))):(inside(($88))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($90))):(inside(($91))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($83) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($86) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($89) with lines lt 3
    unset label; unset arrow; unset object

    set lmargin at screen 0.5440; set rmargin at screen 0.7380
    set tmargin at screen 1 - 501.0 / height; set bmargin at screen 1 - 681.0 / height
    set label "abtd" at screen 0.6410, 1 - 486.0 / height center font plain(14) noenhanced front
    set label "log2 α" at screen 0.6410, 1 - 724.0 / height center noenhanced front
    set xrange [-18:0]
    set xtics ("-15" -15, "-10" -10, "-5" -5, "0" 0) enhanced textcolor black font '' norotate center
    set yrange [0:0.75]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = v < -0.75 ? -0.75 : v > 1.5 ? 1.5 : v
    plot data skip 1 every ::0::18 using ($1):(inside(($93))):(inside(($94))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($96))):(inside(($97))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):(inside(($99))):(inside(($100))) with filledcurves lt 3 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::18 using ($1):($92) with lines lt 1, \
        data skip 1 every ::0::18 using ($1):($95) with lines lt 2, \
        data skip 1 every ::0::18 using ($1):($98) with lines lt 3
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
