#include "skills/review/treemap.h"
#include "tests/support/suite.h"

using namespace skills;

class TreemapTest : public QObject {
    Q_OBJECT

private slots:
    void oneSizeFillsTheArea()
    {
        const QRectF area(10, 20, 30, 40);
        QCOMPARE(layOutTreemap(std::vector<double>{7}, area), std::vector{area});
        QVERIFY(layOutTreemap({}, area).empty());
    }

    void equalSizesBecomeSquares()
    {
        const std::vector<QRectF> boxes = layOutTreemap(std::vector<double>(4, 1), {0, 0, 10, 10});
        QCOMPARE(boxes.size(), 4U);
        for (const QRectF& box : boxes)
            QCOMPARE(box.size(), QSizeF(5, 5));
    }

    void boxesTileTheAreaInProportion()
    {
        // The sizes add up to 24 and the area is 2,400, so each box is 100 times its size.
        const std::vector<double> sizes{6, 6, 4, 3, 2, 2, 1};
        const QRectF area(5, 5, 60, 40);
        const std::vector<QRectF> boxes = layOutTreemap(sizes, area);
        QCOMPARE(boxes.size(), sizes.size());
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            QCOMPARE(boxes[i].width() * boxes[i].height(), sizes[i] * 100);
            const QRectF inner = boxes[i].adjusted(0.001, 0.001, -0.001, -0.001);
            QVERIFY(area.contains(inner));
            for (std::size_t earlier = 0; earlier < i; ++earlier)
                QVERIFY(!inner.intersects(boxes[earlier]));
        }
    }
};

SUITE(TreemapTest)
#include "treemap_test.moc"
