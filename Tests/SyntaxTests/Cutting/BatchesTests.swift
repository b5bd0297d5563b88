import Testing

@testable import VitrineSyntax

struct BatchesTests {
    private func files(_ count: Int) -> [String] { (0..<count).map { "\(1000 + $0).swift" } }

    @Test(arguments: [1, 2, 3, 16], [0, 1, 23, 24, 71, 72, 500])
    func everyFileIsInOneBatchAndInOrder(cores: Int, count: Int) {
        let batches = Batches(coreCount: cores)
        for parts in [batches.even(files(count)), batches.tapering(files(count))] {
            #expect(parts.joined().sorted() == files(count))
            #expect(parts.allSatisfy { $0 == $0.sorted() && $0.count >= max(1, min(count, Batches.leastFileCount)) })
        }
    }

    @Test func theLastBatchesAreTheSmallest() {
        #expect(Batches(coreCount: 2).tapering(files(400)).map(\.count) == [100, 100, 50, 50, 25, 25, 25, 25])
        #expect(Batches(coreCount: 1).tapering(files(400)).map(\.count) == [400])
    }
}
