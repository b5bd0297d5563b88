/// Solves one list of constraints after another, doing only the work that the differences between them call for.
/// A reused cell mostly changes just constants, which takes a pivot or two.
package struct ConstraintSystem {
    /// A required constraint that could not hold, and the earlier ones that forbid it, as places in the list.
    package struct Conflict: Equatable {
        package let dropped: Int
        package let rivals: [Int]
    }

    /// A constraint, and its place in the list.
    typealias Entry = (place: Int, constraint: LinearConstraint)

    /// A list that is longer than this goes through `Elimination`. A shorter list is quick as it
    /// is, and can be edited.
    package static let longestDirectList: Int = 1000

    /// A required constraint that cannot hold still comes as near as it can, before any optional one has its way.
    private static let brokenPriority: Double = LinearConstraint.required.nextDown

    package private(set) var conflicts: [Conflict] = []

    private var solver: SimplexSolver = SimplexSolver(variableCount: 0)
    private var constraints: [LinearConstraint] = []
    /// The solver's tag for each constraint, or nil for a constraint that was dropped.
    private var tags: [SimplexSolver.Tag?] = []
    private var values: [Double] = []

    package init() {}

    /// What the error of a constraint adds to the objectives.
    ///
    /// Constraints of one priority count alike, so a tie between them goes to any lower priority. If that leaves it
    /// open, the later constraint wins, so that the answer does not depend on what was solved before. That choice
    /// ranks below every priority that an app can give, and above the -1 at which UIKit shrinks a view with no size.
    package static func cost(of constraint: LinearConstraint, at place: Int) -> ErrorCost {
        ErrorCost(
            priority: constraint.priority, tieWeight: Double(place + 1).squareRoot(),
            tiePriority: min(constraint.priority, 0) - 0.75)
    }

    /// Solves a list of constraints whose variables are numbered from zero.
    package mutating func solve(_ wanted: [LinearConstraint], variableCount: Int) {
        if variableCount == values.count, wanted == constraints { return }
        if wanted.count > Self.longestDirectList {
            solveAfresh(long: wanted, variableCount: variableCount)
            // Only the whole list tells which constraint came last in a conflict, and that is worth a short wait.
            if conflicts.isEmpty || wanted.count > 4 * Self.longestDirectList { return }
        }
        let shared = min(constraints.count, wanted.count)
        let kept = (0..<shared).first { !constraints[$0].hasShape(of: wanted[$0]) } ?? shared
        // Removing leaves its variables behind, so a tableau that has been through much is begun again.
        let isWorthKeeping =
            2 * kept > wanted.count && tags.count == constraints.count
            && solver.tableau.kinds.count < variableCount + 8 * wanted.count
        if variableCount != values.count || !conflicts.isEmpty || !isWorthKeeping || !keep(first: kept, of: wanted) {
            start(variableCount: variableCount)
        }
        constraints = wanted
        add(Self.strongestFirst(wanted.indices.dropFirst(tags.count).map { ($0, wanted[$0]) }))
    }

    package func value(of expression: LinearExpression) -> Double { expression.value(given: values) }

    private mutating func solveAfresh(long wanted: [LinearConstraint], variableCount: Int) {
        let elimination = Elimination(wanted, variableCount: variableCount)
        start(variableCount: variableCount)
        constraints = wanted
        // A constraint that spans many views is cheap to add once their lengths have been settled.
        let entries = Self.strongestFirst(elimination.remaining)
        add(entries.filter(\.constraint.expression.isLocal))
        add(spanning: entries.filter { !$0.constraint.expression.isLocal })
        elimination.complete(&values)
        // The tableau is not that of this list, so there is nothing to edit next time.
        solver = SimplexSolver(variableCount: 0)
        tags = []
    }

    /// A long constraint may decide a length that many others follow, and would be copied into the row of each.
    ///
    /// Most of its terms are errors that cost more than is needed to meet it. If it can be met with those held at zero,
    /// no other answer is better at their priorities, so the best answer is among the ones that remain.
    private mutating func add(spanning entries: [Entry]) {
        guard let needed = entries.map({ solver.leastPriority(givenUpFor: $0.constraint) }).max() else { return }
        var trial = self
        trial.solver.holdVariables(dearerThan: needed)
        trial.add(entries)
        if trial.conflicts.count == conflicts.count { self = trial } else { add(entries) }
    }

    private mutating func start(variableCount: Int) {
        self = ConstraintSystem()
        solver = SimplexSolver(variableCount: variableCount)
        values = Array(repeating: 0, count: variableCount)
    }

    /// Sorts by priority, so that a constraint seldom moves what earlier ones have settled. The
    /// required constraints keep their order.
    private static func strongestFirst(_ entries: [Entry]) -> [Entry] {
        entries.filter(\.constraint.isRequired)
            + entries.filter { !$0.constraint.isRequired }.sorted {
                ($0.constraint.priority, $0.place) > ($1.constraint.priority, $1.place)
            }
    }

    private mutating func add(_ entries: [Entry]) {
        tags += repeatElement(nil, count: constraints.count - tags.count)
        for (place, constraint) in entries {
            do {
                tags[place] = try solver.add(constraint, cost: Self.cost(of: constraint, at: place))
            } catch {
                let markers = Set(error.markers)
                let rivals = tags.indices.filter {
                    constraints[$0].isRequired && markers.contains(tags[$0]?.marker ?? -1)
                }
                conflicts.append(Conflict(dropped: place, rivals: rivals))
                let broken = LinearConstraint(constraint.expression, constraint.relation, priority: Self.brokenPriority)
                _ = try? solver.add(broken, cost: Self.cost(of: broken, at: place))
            }
            solver.optimize()
        }
        for variable in values.indices { values[variable] = solver.tableau.value(of: variable) }
    }

    /// Removes the later constraints, and brings the constants of the rest up to date. Returns false on a conflict.
    private mutating func keep(first count: Int, of wanted: [LinearConstraint]) -> Bool {
        if tags.count > count {
            for case let tag? in tags[count...].reversed() { solver.remove(tag) }
            tags.removeSubrange(count...)
            solver.optimize()
        }
        return solver.edit(
            tags.indices.compactMap { index in
                let amount = wanted[index].expression.constant - constraints[index].expression.constant
                return amount == 0 ? nil : tags[index].map { ($0, amount) }
            })
    }
}
