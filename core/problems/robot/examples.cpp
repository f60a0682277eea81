#include "problems/robot/robot.h"

namespace gw {

std::vector<Shelf> robotExamples() {
    const CaseFormat* const robot = &robotFormat();
    const CaseFormat* const route = &routeFormat();
    const CaseFormat* const floor = &floorFormat();
    return {{{},
             {{{Message::tr("The smallest square"), robot, "2 2 1 1"},
               {Message::tr("A dark start on an odd board"), robot, "3 3 1 2"},
               {Message::tr("A light start on an odd board"), robot, "3 3 2 2"},
               {Message::tr("Five by five: one cell is left over"), robot, "5 5 3 2"},
               {Message::tr("Any start works on an even board"), robot, "4 6 3 2"},
               {Message::tr("The start cuts a strip in two"), robot, "1 3 1 2"},
               {Message::tr("All six as one input"), robot, "robot-samples.txt"}},
              {{Message::tr("Right colours, and still no walk"), robot, "1 5 1 3"},
               {Message::tr("A hundred million cells"), robot, "10000 10000 3700 5800"}}}},
            {Message::tr("A chosen &end"),
             {{{Message::tr("Ends of different colours"), route, "4 4 1 1 3 2"},
               {Message::tr("Opposite corners share a colour"), route, "4 4 1 1 4 4"},
               {Message::tr("A strip must be walked end to end"), route, "1 6 1 1 1 4"},
               {Message::tr("Two ends wall off two rows"), route, "2 4 1 2 2 2"},
               {Message::tr("Three rows are too narrow"), route, "3 8 2 3 1 7"}}}},
            {Message::tr("&Loops"),
             {{{Message::tr("An even board has a loop"), robot, "finish: loop\n5 6 3 3"},
               {Message::tr("An odd board has none"), robot, "finish: loop\n5 5 3 3"}}}},
            {Message::tr("&Floors with blocked cells"),
             {{{Message::tr("A warehouse"), floor, "floor-warehouse.txt"}},
              {{Message::tr("Separate rooms"), floor, "floor-disconnected.txt"},
               {Message::tr("The mutilated chessboard"), floor, "floor-colour.txt"},
               {Message::tr("Too many dead ends"), floor, "floor-dead-ends.txt"},
               {Message::tr("One cell cuts the floor"), floor, "floor-cut.txt"},
               {Message::tr("The colours fail in one region"), floor, "floor-region.txt"},
               {Message::tr("Forced moves close a ring"), floor, "floor-search.txt"},
               {Message::tr("Only a search can tell"), floor, "floor-no-short-proof.txt"}}}},
            {Message::tr("&No walk? Clean it anyway"),
             {{{Message::tr("A flat, with the fewest repeats"), floor, "floor-flat.txt", Cover()},
               {Message::tr("The same flat, with no cell twice"), floor, "floor-flat.txt", Longest()}},
              {{Message::tr("A robot's own map of a flat"), floor, "map-flat.yaml"}}}},
            {Message::tr("&Puzzles"),
             {{{Message::tr("A one-stroke puzzle"), floor, "floor-puzzle.txt", Once(), true},
               {Message::tr("Numbers in order"), floor, "puzzle-order.txt", Once(), true},
               {Message::tr("Visit numbers"), floor, "puzzle-visits.txt", Once(), true},
               {Message::tr("The rook's tour, corner to corner"), route, "8 8 1 1 8 8", Once(), true},
               {Message::tr("From the corner to the centre"), route, "5 5 1 1 3 3", Once(), true}}}}};
}

}  // namespace gw
