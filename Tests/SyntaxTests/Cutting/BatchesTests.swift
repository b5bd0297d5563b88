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

    @Test func doubtfulFilesAreKeptApartInALargeModule() {
        let doubtful = Set(files(400).filter { $0.hasSuffix("7.swift") })
        let parts = Batches(coreCount: 2).tapering(files(400), keepingApart: doubtful)
        #expect(parts.joined().sorted() == files(400))
        #expect(parts.filter { !doubtful.isDisjoint(with: $0) }.map(\.count) == [20, 20])
        #expect(parts.map(\.count) == parts.map(\.count).sorted(by: >))
        #expect(Batches(coreCount: 2).tapering(files(30), keepingApart: doubtful).map(\.count) == [15, 15])
    }
}
