/// Adds, removes and edits constraints on a tableau, by the method of Badros, Borning and Stuckey:
/// "The Cassowary Linear Arithmetic Constraint Solving Algorithm" (2001).
struct SimplexSolver {
    /// The variables that one constraint brought in.
    struct Tag {
        /// A variable that is in this constraint alone, with `coefficient`, so that the constraint
        /// can be found by it.
        let marker: Int
        let coefficient: Double
        let errors: [Int]
        let cost: ErrorCost
    }

    /// The markers of the required constraints that together forbid a new one.
    struct Conflict: Error {
        let markers: [Int]
    }

    private(set) var tableau: Tableau

    init(variableCount: Int) { tableau = Tableau(externalCount: variableCount) }

    /// Leaves the tableau feasible, and without the constraint if it throws. Call `optimize` before reading values.
    mutating func add(_ constraint: LinearConstraint, cost: ErrorCost) throws(Conflict) -> Tag {
        let isEquation = constraint.relation == .equal
        let marker = tableau.makeVariable(isEquation && constraint.isRequired ? .dummy : .restricted)
        let sign: Double = constraint.relation == .atLeast ? -1 : 1
        var zero = tableau.reduced(constraint.expression) + LinearExpression(variable: marker, coefficient: sign)
        var errors: [Int] = []
        if !constraint.isRequired {
            errors = [tableau.makeVariable(.restricted)] + (isEquation ? [marker] : [])
            zero = zero + LinearExpression(variable: errors[0], coefficient: -sign)
        }
        // An inequality that only just holds can be its own slack's row, whichever way it was written.
        if zero.constant < 0 || (zero.constant == 0 && sign > 0) { zero = zero * -1 }

        let subject =
            zero.terms.last { tableau.kinds[$0.variable] == .external }
            ?? (isEquation && !constraint.isRequired ? tableau.follower(in: zero, before: marker) : nil)
            ?? zero.terms.first {
                $0.variable >= marker && tableau.kinds[$0.variable] == .restricted && $0.coefficient < 0
            }
        if let subject { tableau.enter(subject.variable, by: zero) } else { try force(zero, marker: marker) }
        for error in errors { tableau.addToObjectives(error, cost: cost, times: 1) }
        return Tag(marker: marker, coefficient: sign, errors: errors, cost: cost)
    }

    mutating func remove(_ tag: Tag) {
        for error in tag.errors { tableau.addToObjectives(error, cost: tag.cost, times: -1) }
        if !tableau.isBasic(tag.marker) {
            let users = tableau.users[tag.marker].inOrder
            // An equation that was redundant beside this one must take over from it.
            let leaving =
                users.first { tableau.kinds[$0] == .dummy } ?? tableau.limitingVariable(for: tag.marker)
                ?? tableau.limitingVariable(for: tag.marker, direction: -1) ?? users.first
            if let leaving { tableau.enter(tag.marker, by: tableau.takeRow(of: leaving)) }
        }
        tableau.takeRow(of: tag.marker)
    }

    mutating func optimize() { tableau.minimize() }

    /// The lowest priority at which something has to give, if a constraint is added to an optimal tableau.
    func leastPriority(givenUpFor constraint: LinearConstraint) -> Double {
        guard constraint.isRequired else { return constraint.priority }
        let row = tableau.reduced(constraint.expression)
        let isOnTheRightSide = constraint.relation == (row.constant < 0 ? .atMost : .atLeast)
        guard abs(row.constant) > Tableau.tolerance, !isOnTheRightSide else { return -.infinity }
        let movers = row.terms.filter { $0.coefficient * row.constant < 0 && tableau.kinds[$0.variable] != .dummy }
        return movers.map { tableau.priority(of: $0.variable) }.min() ?? .infinity
    }

    /// Keeps at zero for good whatever has a cost above a priority. Constraints can no longer be edited or removed.
    mutating func holdVariables(dearerThan priority: Double) {
        for variable in tableau.kinds.indices
        where tableau.kinds[variable] == .restricted && tableau.priority(of: variable) > priority {
            tableau.substitute(variable, with: LinearExpression())
        }
    }

    /// Adds to the constants of constraints in an optimal tableau. Returns false, with the tableau spoiled, on a conflict.
    mutating func edit(_ changes: [(tag: Tag, amount: Double)]) -> Bool {
        for (tag, amount) in changes { tableau.shift(tag.marker, by: amount / tag.coefficient) }
        return tableau.restoreFeasibility()
    }

    /// Drives an artificial variable that stands for the expression down to zero.
    private mutating func force(_ zero: LinearExpression, marker: Int) throws(Conflict) {
        let artificial = tableau.makeVariable(.restricted)
        tableau.enter(artificial, by: zero - LinearExpression(variable: artificial))
        tableau.minimize(only: artificial)
        if tableau.isBasic(artificial) {
            let rest = tableau.takeRow(of: artificial) + LinearExpression(variable: artificial)
            guard rest.constant <= Tableau.tolerance else {
                throw Conflict(markers: rest.terms.map(\.variable).filter { $0 != marker })
            }
            tableau.enter(rest.terms.first { tableau.kinds[$0.variable] == .restricted }?.variable ?? marker, by: rest)
        }
        tableau.substitute(artificial, with: LinearExpression())
    }
}
