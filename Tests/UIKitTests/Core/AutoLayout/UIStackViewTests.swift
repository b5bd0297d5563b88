import Testing
import UIKit
import Vitrine

@testable import StageTestSupport

@MainActor struct UIStackViewTests {
    /// Blocks of 20 × 10, 40 × 30 and 30 × 20, in a stack of 200 × 100 with a spacing of 10.
    private func frames(direction: UIUserInterfaceLayoutDirection = .leftToRight, _ configure: (UIStackView) -> Void)
        throws -> [CGRect]
    {
        let stack = UIStackView(arrangedSubviews: [Block(20, 10), Block(40, 30), Block(30, 20)])
        stack.spacing = 10
        stack.arrangedSubviews[1].setContentHuggingPriority(.defaultLow - 1, for: .horizontal)
        configure(stack)
        let stage = constrain(stack, direction: direction) { stack.pinned(to: $0) }
        #expect(try stage.picture().warnings == [])
        return stack.arrangedSubviews.map(\.frame)
    }

    @Test(
        arguments: [
            (.fill, [0, 20, 30, 160, 170, 200]), (.fillEqually, [0, 60, 70, 130, 140, 200]),
            (.fillProportionally, [0, 36.5, 46.5, 119, 129, 200]),
            (.equalSpacing, [0, 20, 75, 115, 170, 200]), (.equalCentering, [0, 20, 77.5, 117.5, 170, 200]),
        ] as [(UIStackView.Distribution, [CGFloat])])
    func distributes(distribution: UIStackView.Distribution, edges: [CGFloat]) throws {
        #expect(try frames { $0.distribution = distribution }.flatMap { [$0.minX, $0.maxX] } == edges)
        #expect(
            try frames(direction: .rightToLeft) { $0.distribution = distribution }.flatMap {
                [200 - $0.maxX, 200 - $0.minX]
            } == edges)
    }

    @Test(
        arguments: [
            (.fill, [0, 0, 0], 100), (.top, [0, 0, 0], 10), (.center, [45, 35, 40], 10), (.bottom, [90, 70, 80], 10),
            (.firstBaseline, [0, 0, 0], 10), (.lastBaseline, [90, 70, 80], 10),
        ] as [(UIStackView.Alignment, [CGFloat], CGFloat)])
    func aligns(alignment: UIStackView.Alignment, tops: [CGFloat], height: CGFloat) throws {
        let frames = try frames { $0.alignment = alignment }
        #expect(frames.map(\.minY) == tops && frames[0].height == height)
    }

    /// So many constraints take the solver's other way. The blocks are 10, 20 and 30 tall in turn, with 40 between centres
    /// or 20 between edges.
    @Test(arguments: [UIStackView.Distribution.equalCentering, .equalSpacing])
    func aColumnOfHundredsIsSpreadEvenly(distribution: UIStackView.Distribution) throws {
        let heights = (0...300).map { CGFloat(10 + $0 % 3 * 10) }
        let stack = UIStackView(arrangedSubviews: heights.map { Block(20, $0) })
        stack.axis = .vertical
        stack.spacing = 2
        stack.distribution = distribution
        let stage = constrain(stack) { parent in
            [
                stack.topAnchor.constraint(equalTo: parent.topAnchor),
                stack.leftAnchor.constraint(equalTo: parent.leftAnchor),
                stack.heightAnchor.constraint(equalToConstant: 12_010),
            ]
        }
        #expect(try stage.picture().warnings == [])
        let tops = heights.indices.map { index in
            distribution == .equalCentering
                ? 5 + 40 * CGFloat(index) - heights[index] / 2 : heights[..<index].reduce(20 * CGFloat(index), +)
        }
        #expect(stack.arrangedSubviews.map(\.frame.minY) == tops)
        #expect(stack.arrangedSubviews.map(\.frame.height) == heights)
    }

    @Test func aVerticalStackAlignsToTheLeadingEdge() throws {
        let frames = try frames(direction: .rightToLeft) {
            $0.axis = .vertical
            $0.alignment = .leading
            $0.distribution = .equalSpacing
        }
        #expect(frames == [rect(180, 0, 20, 10), rect(160, 30, 40, 30), rect(170, 80, 30, 20)])
    }

    @Test func customSpacingAndMarginsApply() throws {
        let frames = try frames {
            $0.setCustomSpacing(1, after: $0.arrangedSubviews[0])
            $0.isLayoutMarginsRelativeArrangement = true
            $0.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
        }
        #expect(frames == [rect(2, 1, 20, 96), rect(23, 1, 133, 96), rect(166, 1, 30, 96)])
    }

    @Test(
        arguments: [(.fill, 30, 0), (.top, 10, 0), (.center, 10, -10), (.bottom, 10, -20)]
            as [(UIStackView.Alignment, CGFloat, CGFloat)])
    func aHiddenViewLinesUpAndWidensOnlyAStackThatIsFilled(
        alignment: UIStackView.Alignment, height: CGFloat, top: CGFloat
    ) throws {
        let stack = UIStackView(arrangedSubviews: [Block(20, 10), Block(40, 30)])
        stack.alignment = alignment
        stack.arrangedSubviews[1].isHidden = true
        let stage = constrain(stack) { _ in [] }
        #expect(try stage.picture().warnings == [])
        #expect(stack.frame.size == CGSize(width: 20, height: height))
        #expect(stack.arrangedSubviews[1].frame == rect(20, top, 0, 30))
    }

    @Test func aHiddenOrRemovedViewTakesNoRoom() throws {
        let blocks = [Block(20, 10), Block(40, 30), Block(30, 20)]
        let stack = UIStackView(arrangedSubviews: blocks)
        stack.spacing = 10
        stack.alignment = .center
        let stage = constrain(stack) { _ in [blocks[1].widthAnchor.constraint(equalToConstant: 40)] }
        #expect(stack.frame.size == CGSize(width: 110, height: 30))
        stage.perform { blocks[1].isHidden = true }
        #expect(stack.frame.size == CGSize(width: 60, height: 20))
        stage.perform { blocks[0].removeFromSuperview() }
        #expect(stack.frame.width == 30 && stack.arrangedSubviews.count == 2)
        #expect(try stage.picture().warnings == [])
    }
}
