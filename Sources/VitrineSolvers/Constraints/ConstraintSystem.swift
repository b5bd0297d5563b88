/// Solves one list of constraints after another, doing only the work that the differences between them call for.
/// A reused cell mostly changes just constants, which takes a pivot or two.
package struct ConstraintSystem {
    /// A required constraint that could not hold, and the earlier ones that forbid it, as places in the list.
    package struct Conflict: Equatable {
        package let dropped: Int
        package let rivals: [Int]
    }

    package private(set) var conflicts: [Conflict] = []

    private var solver: SimplexSolver = SimplexSolver(variableCount: 0)
    private var variableCount: Int = 0
    private var constraints: [LinearConstraint] = []
    /// Nil for one that was dropped.
    private var tags: [SimplexSolver.Tag?] = []

    package init() {}

    /// Within a priority, a later constraint's error weighs a hair more. That settles ties, so that the answer does
    /// not depend on what was solved before.
    package static func weight(at index: Int) -> Double { 1 + 1e-4 * Double(index).squareRoot() }

    /// The variables are numbered from zero.
    package mutating func solve(_ wanted: [LinearConstraint], variableCount: Int) {
        if variableCount == self.variableCount, wanted == constraints { return }
        let kept = zip(constraints, wanted).prefix { $0.hasShape(of: $1) }.count
        // Removing leaves its variables behind, so a tableau that has been through much is begun again.
        let isWorthKeeping = 2 * kept > wanted.count && solver.tableau.kinds.count < variableCount + 8 * wanted.count
        if variableCount != self.variableCount || !conflicts.isEmpty || !isWorthKeeping
            || !keep(first: kept, of: wanted)
        {
            self = ConstraintSystem()
            (solver, self.variableCount) = (SimplexSolver(variableCount: variableCount), variableCount)
        }
        constraints = wanted
        guard tags.count < wanted.count else { return }
        for index in tags.count..<wanted.count {
            do {
                tags.append(try solver.add(wanted[index], weight: Self.weight(at: index)))
            } catch {
                let rivals = tags.indices.filter {
                    wanted[$0].isRequired && error.markers.contains(tags[$0]?.marker ?? -1)
                }
                conflicts.append(Conflict(dropped: index, rivals: rivals))
                tags.append(nil)
            }
        }
        solver.optimize()
    }

    package func value(of expression: LinearExpression) -> Double {
        expression.terms.reduce(expression.constant) { $0 + $1.coefficient * solver.tableau.value(of: $1.variable) }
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
